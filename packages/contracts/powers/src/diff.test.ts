import { describe, expect, it } from "vitest";
import * as z from "zod";
import { diffOf } from "../test/versions.js";
import { collectPowers, diffPowers, grantsNothing, power, reach } from "./index.js";

const job = z
  .object({
    name: z.string().meta(reach("same")),
    help: z.string().optional().meta(grantsNothing),
    prompt: z.string().optional().meta(reach("notice")),
    queues: z.array(z.string()).optional().meta(reach("subset")),
    shortcut: z
      .string()
      .optional()
      .meta(power({ key: "shortcut:${name}", sentence: "binds ${value}" })),
    unmarked: z.string().optional(),
  })
  .meta(power({ key: "job:${name}", sentence: 'runs the job "${name}"' }));

const route = z
  .string()
  .meta(power({ key: "${value}", sentence: "calls ${value}", family: "api" }, { order: "route" }));

const setting = z.object({
  label: z.string().optional().meta(grantsNothing),
  secret: z.boolean().optional().meta(reach("same")),
  env: z
    .string()
    .optional()
    .meta(
      power({ key: "env", sentence: "sets ${env}", group: "secrets" }, { siblings: ["secret"] }),
    ),
});

const manifest = z.object({ jobs: z.array(job), routes: z.array(route), setting }).partial();

const diff = (before: object, after: object) => diffOf(manifest, before, after);
const jobs = (...list: object[]) => ({ jobs: list.map((more) => ({ name: "sync", ...more })) });
const lines = (before: object, after: object) =>
  diff(before, after).changes.map(({ change, sentence }) => `${change}: ${sentence}`);

describe("diffPowers", () => {
  it("adds everything when there is no earlier version", () => {
    expect(diffPowers(undefined, { powers: collectPowers(job, { name: "sync" }) })).toEqual({
      verdict: "widened",
      changes: [{ change: "added", key: "job:sync", sentence: 'runs the job "sync"' }],
    });
  });

  it("says what changed under a key, widenings first", () => {
    expect(lines(jobs({ queues: ["mail"] }), jobs({ queues: ["billing"] }))).toEqual([
      'widened: runs the job "sync": adds billing to queues; removes mail from queues',
    ]);
  });

  it("ignores help text, and lists wording without moving the verdict", () => {
    expect(diff(jobs({}), jobs({ help: "New." }))).toEqual({ verdict: "equal", changes: [] });
    expect(diff(jobs({}), jobs({ prompt: "New." }))).toMatchObject({
      verdict: "equal",
      changes: [{ change: "notice" }],
    });
  });

  it("widens for a field that nobody marked", () => {
    expect(diff(jobs({ unmarked: "a" }), jobs({})).verdict).toBe("widened");
  });

  it("compares a nested power by itself", () => {
    expect(lines(jobs({ shortcut: "F1" }), jobs({}))).toEqual(["removed: binds F1"]);
    expect(diff(jobs({ shortcut: "F1" }), jobs({ shortcut: "F2" })).verdict).toBe("widened");
  });

  it("takes in the siblings that a power names, and no others", () => {
    const verdict = (more: object) =>
      diff({ setting: { env: "A" } }, { setting: { env: "A", ...more } }).verdict;
    expect([{ secret: true }, { env: "B" }, { label: "L" }].map(verdict)).toEqual([
      "widened",
      "widened",
      "equal",
    ]);
  });

  it("weighs every repeat of a key, in any order", () => {
    const [a, b] = [{ queues: ["a"] }, { queues: ["b"] }];
    expect(diff(jobs(b), jobs(a, b)).verdict).toBe("widened");
    expect(diff(jobs(a, b), jobs(b)).verdict).toBe("narrowed");
    expect(diff(jobs(a, b), jobs(b, a)).verdict).toBe("equal");
  });

  it("lets a power of the same family cover one with another key", () => {
    const routes = (before: string[], after: string[]) =>
      lines({ routes: before }, { routes: after });
    expect(routes(["GET /a/*"], ["GET /a/b"])).toEqual([
      "narrowed: calls GET /a/b (was: calls GET /a/*)",
    ]);
    expect(routes(["GET /a/b"], ["GET /a/*"])).toEqual(["added: calls GET /a/*"]);
    expect(routes(["GET /a"], ["get /a"])).toEqual([]);
    expect(routes(["GET /a/*"], ["GET /a/*", "GET /a/b"])).toEqual([]);
  });

  it("gives up on covering thousands of new keys, and calls them widened", () => {
    const many = (path: string) => Array.from({ length: 3000 }, (_, at) => `GET /${at}/${path}`);
    expect(diff({ routes: many("*") }, { routes: many("a") }).verdict).toBe("widened");
    expect(diff({ routes: many("*") }, { routes: many("*").toReversed() }).verdict).toBe("equal");
  });

  it("puts the riskiest change first", () => {
    const before = { ...jobs({}), routes: ["GET /old"] };
    const after = { ...jobs({ prompt: "New." }), routes: ["GET /new"], setting: { env: "A" } };
    const keys = diff(before, after).changes.map(({ key }) => key);
    expect(keys).toEqual(["env", "GET /new", "GET /old", "job:sync"]);
  });

  it("shows no control or bidirectional characters", () => {
    expect(diff({}, jobs({ name: "a\u001b\u202e\nb" })).changes).toEqual([
      { change: "added", key: "job:a b", sentence: 'runs the job "a b"' },
    ]);
  });

  it.each([[undefined], [[]], [[null]], [[{ value: {} }]], [[{ rule: { order: "same" } }]]])(
    "widens when either side's stored reach is %j",
    (stored) => {
      const whole = { powers: collectPowers(job, { name: "sync" }) };
      const broken = JSON.parse(
        JSON.stringify({ powers: [{ ...whole.powers[0], reach: stored }] }),
      );
      expect(diffPowers(broken, whole).verdict).toBe("widened");
      expect(diffPowers(whole, broken).verdict).toBe("widened");
    },
  );

  it("widens for an ordering that it does not know", () => {
    const stored = JSON.stringify({ powers: collectPowers(job, { name: "sync" }) });
    const future = JSON.parse(
      stored.replace('"subset"', '"constructor"').replace('{"name"', '{"queues":[],"name"'),
    );
    expect(diffPowers(future, future).verdict).toBe("widened");
  });
});
