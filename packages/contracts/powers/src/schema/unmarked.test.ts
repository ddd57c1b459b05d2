import { describe, expect, it } from "vitest";
import * as z from "zod";
import { grantsNothing, power, reach, unmarkedLeaves } from "../index.js";

const carries = power({ key: "k", sentence: "s" });

describe("unmarked leaves", () => {
  it("are none when each leaf carries a power, is part of one or grants nothing", () => {
    const schema = z.object({
      label: z.union([z.string(), z.number()]).meta(grantsNothing),
      routes: z.array(z.string().meta(carries)),
      job: z.object({ queues: z.array(z.string()).meta(reach("subset")) }).meta(carries),
    });
    expect(unmarkedLeaves(schema)).toEqual([]);
  });

  it.each([
    ["a power", carries],
    ["a reach", reach("same")],
    ["a node that grants nothing", grantsNothing],
  ])("include a new field under %s", (_name, meaning) => {
    const jobs = z.array(z.object({ shell: z.string().optional() }).meta(meaning)).meta(meaning);
    expect(unmarkedLeaves(z.object({ jobs }).meta(carries))).toEqual(["jobs[].shell"]);
  });

  it("include a union member's field, a map and an object's free keys", () => {
    const schema = z.object({
      pick: z.union([z.object({ a: z.string() }), z.object({}).catchall(z.string())]),
      env: z.record(z.string(), z.string().meta(grantsNothing)),
    });
    expect(unmarkedLeaves(schema)).toEqual(["pick.a", "pick.*", "env"]);
  });

  it("include a reach that no power takes in", () => {
    const part = z.boolean().meta(reach("same"));
    const env = z.string().meta(power({ key: "k", sentence: "s" }, { siblings: ["secret"] }));
    expect(unmarkedLeaves(z.object({ env, secret: part, orphan: part }))).toEqual(["orphan"]);
  });
});
