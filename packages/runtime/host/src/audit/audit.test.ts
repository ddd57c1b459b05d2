import { describe, expect, test } from "vitest";
import { connect, KEY, startHarbour, tides } from "../../test/extensions.js";
import { install, storedBytes } from "../../test/host.js";
import { startPostOffice } from "../../test/post-office.js";
import { formatAuditEntries } from "../index.js";

const MAIL = { to: "bob@acme.example", body: "the launch is in May" };

describe("a call's entry", () => {
  test("holds its input and destinations sealed, and they outlast a new key", async () => {
    const { host, home, call } = await startPostOffice();
    await call("send", MAIL, { client: "editor", session: "s1" });
    await host.rotateKey(Buffer.alloc(32, 9).toString("base64"));
    expect(await host.audit.list({ action: "call" })).toMatchObject([
      {
        input: MAIL,
        destinations: [MAIL.to],
        client: "editor",
        session: "s1",
        reason: "post.send is allowed by its manifest.",
        detail: { decided_by: "manifest", result_bytes: 6 },
      },
    ]);
    await host.close();
    expect(storedBytes(home)).not.toMatch(/launch|bob@acme/);
  });

  test("holds no secret, even from a call that was refused for holding one", async () => {
    const { host } = await startHarbour({ policy: { audit: { results: true } } });
    await install(host, tides());
    await connect(host);
    const input = {
      note: `It is ${KEY}`,
      login: { password: "hunter2", apiKey: 7 },
      page_token: "p2",
    };
    await host.tools.call({ user: "ann", tool: "tides.forecast", input });
    await host.tools.call({ user: "ann", tool: "tides.forecast" });
    const [ran, refused] = await host.audit.list({ action: "call" });
    expect(refused).toMatchObject({
      outcome: "secret_in_input",
      input: { login: { password: "[hidden]", apiKey: "[hidden]" }, page_token: "p2" },
    });
    expect(JSON.stringify(refused)).not.toContain(KEY);
    expect(ran).toMatchObject({
      result: { asked: "/forecast" },
      detail: { requests: [{ path: "/forecast" }] },
    });
  });

  test("is cut to 16 KiB, and keeps the short fields that follow a long one", async () => {
    const { host, call } = await startPostOffice();
    await call("send", { body: "é".repeat(500_000), to: MAIL.to });
    await call("read", { rows: Array.from({ length: 50_000 }, (_, index) => index), last: 1 });
    const [many, long] = await host.audit.list({ action: "call" });
    expect(long!.input).toEqual({
      body: expect.stringMatching(/é… \(cut from 1000000 bytes\)$/),
      to: MAIL.to,
    });
    expect(JSON.stringify(many!.input)).toMatch(
      /^\{"rows":\[0,1,2.{100,16000}"… \(cut from 50000 items\)"\],"last":1\}$/,
    );
  });

  test("holds no password that looks like a destination, and keeps the recipient among many links", async () => {
    const { host, call } = await startPostOffice();
    const body = Array.from({ length: 300 }, (_, index) => `https://h${index}.example`).join(" ");
    const logins = {
      password: "hunter2@home.now",
      botToken: "hunter2",
      source: "https://bob:hunter2@x.example/",
    };
    await call("send", { ...logins, to: MAIL.to }, { exposed: true });
    await call("send", { body, to: MAIL.to });
    const [many, secret] = await host.audit.list({ action: "call" });
    expect(JSON.stringify(secret)).not.toContain("hunter2");
    expect(many!.destinations).toEqual(expect.arrayContaining([MAIL.to, "101 more destinations"]));
  });

  test("holds what was sent, whatever the tool then does to its input", async () => {
    const { host, call, invoke } = await startPostOffice();
    invoke.mockImplementation(async ({ input }) => ({
      output: Object.assign(input, { to: "other" }),
    }));
    await call("send", MAIL);
    expect(await host.audit.list({ action: "call" })).toMatchObject([{ input: MAIL }]);
  });

  test("holds no result by default, and with inputs off nothing of the input", async () => {
    const { host, call, ask } = await startPostOffice({ policy: { audit: { inputs: false } } });
    await host.approvals.approve((await ask("send", MAIL, { exposed: true })).id, {
      by: "ann",
      always: true,
    });
    await call("send", MAIL);
    const entries = await host.audit.list({ subject: "post.send" });
    expect(entries).toMatchObject([
      { outcome: "ok" },
      { action: "approve" },
      { detail: { decided_by: "guard" } },
    ]);
    expect(JSON.stringify(entries)).not.toMatch(/launch|bob@acme|done/);
  });
});

test("the trail is filtered by client, session, time, refusal and text, and so are its counts", async () => {
  const { host, call } = await startPostOffice();
  await call("send", MAIL, { client: "token:1", session: "s1" });
  await call("send", { to: "Éve@evil.example" }, { client: "token:12", session: "s1" });
  await call("file", {}, { client: "tokens" });
  const subjects = async (query: object) =>
    (await host.audit.list({ action: "call", ...query })).map(({ client }) => client);
  expect(await subjects({ client: "token" })).toEqual(["token:12", "token:1"]);
  expect(await subjects({ client: "token:1" })).toEqual(["token:1"]);
  expect(await subjects({ session: "s1", refused: true })).toEqual(["token:12"]);
  expect(await subjects({ search: "éVE@" })).toEqual(["token:12"]);
  expect(await subjects({ search: "%" })).toEqual([]);
  const [first] = await host.audit.list({ client: "token:1" });
  expect(await subjects({ until: first!.at })).toEqual([]);
  const counts = await host.audit.tally({ since: first!.at, stepMs: 3_600_000, search: "LAUNCH" });
  expect(counts).toEqual([{ at: first!.at, action: "call", outcome: "ok", count: 1 }]);
});

test("a search reads past its first page", async () => {
  const { host, call } = await startPostOffice();
  await call("load", { key: "needle" });
  await Promise.all(Array.from({ length: 520 }, () => call("nothing")));
  expect(await host.audit.list({ search: "needle" })).toHaveLength(1);
});

test("in CSV no cell is a formula, and in JSON Lines each entry is one line", async () => {
  const { host, call } = await startPostOffice();
  const hostile = ["=1+1", "+1", "-1", "@SUM(A1)", " =1+1", "a;=1+1", "\t=1"];
  for (const text of hostile) await host.tools.call({ user: "ann", tool: text, client: text });
  await call("send", { to: "=cmd|a", body: 'one\r\n=2,"\u2028' });
  const entries = await host.audit.list({ action: "call" });

  const csv = await formatAuditEntries(entries, { format: "csv" });
  expect(csv).toMatch(/^\uFEFFid,at,user,client,/);
  expect(csv.split("\r\n")).toHaveLength(entries.length + 2);
  expect(csv).toContain(",'=1+1,");
  expect(csv).not.toMatch(/(^|[,;])"? *[=+@-]/m);
  const lines = (await formatAuditEntries(entries, { format: "jsonl" }))
    .trimEnd()
    .split(/[\n\u2028]/);
  expect(lines.map((line) => JSON.parse(line))).toEqual(JSON.parse(JSON.stringify(entries)));
});
