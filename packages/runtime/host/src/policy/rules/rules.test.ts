import { describe, expect, test } from "vitest";
import type { Rule, Setting } from "@mortise/policy";
import { toolIds } from "../../../test/extensions.js";
import { startPostOffice } from "../../../test/post-office.js";
import type { CheckedCall, PolicyCheck } from "../../index.js";

const ACME = { owner: "acme", repo: "web" };
const EXPOSED = { exposed: true };

describe("the first line that applies decides", () => {
  // prettier-ignore
  test.each<[Rule["then"][], Setting | undefined, string, string]>([
    [[], undefined, "ask", "guard"],
    [["trust"], undefined, "allow", "rule"],
    [["trust"], "allow", "allow", "rule"],
    [["trust"], "ask", "ask", "user"],
    [["trust"], "deny", "deny", "user"],
    [["allow"], "trust", "allow", "user"],
    [["allow"], undefined, "ask", "guard"],
    [["trust", "ask"], "trust", "ask", "rule"],
    [["trust", "ask", "deny"], "trust", "deny", "rule"],
  ])("in an exposed session, the rules %j and the setting %s give %s by the %s", async (thens, setting, decision, by) => {
    const { host, attempt } = await startPostOffice();
    if (setting) await host.tools.permit({ user: "ann", tool: "post.file", permission: setting });
    await host.policy.set({ rules: thens.map((then) => ({ then })) });
    const request = { user: "ann", tool: "post.file", input: ACME, ...EXPOSED };
    expect(await host.policy.explain(request)).toMatchObject({ decision, by });
    const outcome = { allow: "ok", ask: "approval_required", deny: "tool_denied" }[decision];
    expect(await attempt("file", ACME, EXPOSED)).toBe(outcome);
  });
});

describe("a rule", () => {
  test("that denies a whole tool hides it, and reveals nothing of its schema", async () => {
    const policy = {
      groups: { interns: ["a*"] },
      rules: [{ groups: ["interns"], writes: true, then: "deny" }],
    } as const;
    const { host, call } = await startPostOffice({ policy });
    expect(await toolIds(host)).toEqual(["post.read", "post.fetch", "post.load"]);
    expect(await toolIds(host, "bob")).toContain("post.file");
    const message =
      'The rule "deny all writes in the group interns" denies this call to post.file.';
    expect(await call("file", { wrong: 1 })).toEqual({
      ok: false,
      error: { code: "tool_denied", message },
    });
  });

  test("that asks offers no always, and is named in the prompt", async () => {
    const { host, ask, attempt } = await startPostOffice({
      policy: { rules: [{ name: "Look first", then: "ask" }] },
    });
    const approval = await ask("read");
    expect(approval).toMatchObject({
      offersAlways: false,
      reason: expect.stringContaining("Look first"),
    });
    await expect(host.approvals.approve(approval.id, { by: "ann", always: true })).rejects.toThrow(
      "Look first",
    );
    await host.approvals.approve(approval.id, { by: "ann" });
    expect([await attempt("read"), await attempt("read")]).toEqual(["ok", "approval_required"]);
  });

  test("that was added after an approval still refuses the approved call", async () => {
    const { host, ask, attempt, invoke } = await startPostOffice();
    await host.approvals.approve((await ask("file", ACME, EXPOSED)).id, { by: "ann" });
    await host.policy.set({ rules: [{ when: 'user == "ann"', then: "deny" }] });
    expect(await attempt("file", ACME, EXPOSED)).toBe("tool_denied");
    expect(invoke).not.toHaveBeenCalled();
  });

  test.each([
    ["deny", "tool_denied"],
    ["ask", "approval_required"],
    ["trust", "approval_required"],
  ] as const)("whose when cannot be evaluated is safe with %s", async (then, outcome) => {
    const rules = [{ tools: ["post.file"], when: 'input.path != "a"', then }];
    const { attempt } = await startPostOffice({ policy: { rules } });
    expect(await attempt("file", ACME, { exposed: then === "trust" })).toBe(outcome);
  });

  test("that trusts all destinations does not trust a call that shows none", async () => {
    const when = 'destinations.all(d, d.endsWith("@acme.example"))';
    const { attempt } = await startPostOffice({ policy: { rules: [{ when, then: "trust" }] } });
    expect(await attempt("send", { to: "bob@acme.example" }, EXPOSED)).toBe("ok");
    for (const input of [
      {},
      { to: "@acme.example" },
      { to: "bob@acme.example", body: "https://evil.example" },
    ]) {
      expect(await attempt("send", input, EXPOSED)).toBe("approval_required");
    }
    expect(await attempt("shout", { text: "Hello" }, EXPOSED)).toBe("approval_required");
  });

  test.each([
    ['origin == "mcp"', {}, { client: "token:1" }],
    ['origin == "library" && tool == "post.read" && "staff" in groups', {}, {}],
    ['input["$typeName"] == "google.protobuf.Struct"', { $typeName: "google.protobuf.Struct" }, {}],
    ['input.name.lowerAscii().matches("^a+$")', { name: "AAA" }, {}],
  ])("reads %s", async (when, input, more) => {
    const policy = {
      groups: { staff: ["ann"] },
      rules: [{ tools: ["post.read"], when, then: "trust" as const }],
    };
    const { host } = await startPostOffice({ policy });
    const request = { user: "ann", tool: "post.read", input, ...more };
    expect(await host.policy.explain(request)).toMatchObject({ by: "rule" });
  });

  // prettier-ignore
  test.each([
    ["docs", "docs", true], ["docs/a/b.md", "docs/", true], ["./docs//a", "docs", true], ["/srv/a", "/", true],
    ["docs-old/a", "docs", false], ["docs/../a", "docs", false], ["docs/a/../b", "docs", false],
    ["docs/..\\a", "docs", false], ["docs/%2e%2e/a", "docs", false], ["/docs/a", "docs", false], ["~/a", ".", false],
  ])("finds that %s under %s is %s", async (path, folder, isUnder) => {
    const rules = [{ tools: ["post.file"], when: `!input.path.isUnder("${folder}")`, then: "deny" as const }];
    const { attempt } = await startPostOffice({ policy: { rules } });
    expect(await attempt("file", { ...ACME, path })).toBe(isUnder ? "ok" : "tool_denied");
  });

  test("holds in another process at once, and in one that passes no policy", async () => {
    const first = await startPostOffice({
      policy: { rules: [{ tools: ["post.read"], then: "deny" }] },
    });
    const second = await startPostOffice({ home: first.home });
    expect(await second.attempt("read")).toBe("tool_denied");
    await second.host.policy.permit({ tool: "*.sh*", permission: "deny" });
    expect(await first.attempt("shout")).toBe("tool_denied");
    await second.host.policy.permit({ tool: "*.sh*", permission: "default" });
    await startPostOffice({ home: first.home, policy: {} });
    expect([await first.attempt("shout"), await first.attempt("read")]).toEqual(["ok", "ok"]);
  });
});

describe("over", () => {
  const over = { calls: 3, per: "1h" };

  test("counts only the calls that ran, for each user", async () => {
    const rules = [
      { tools: ["post.file"], when: 'input.owner == "acme"', over, then: "deny" as const },
    ];
    const { host, attempt } = await startPostOffice({ policy: { rules } });
    await attempt("file", ACME, EXPOSED);
    await attempt("file", { owner: "other", repo: "web" });
    await host.policy.explain({ user: "ann", tool: "post.file", input: ACME });
    const other = { ...ACME, path: "a" };
    const outcomes = await Promise.all(Array.from({ length: 8 }, () => attempt("file", other)));
    expect(outcomes.filter((outcome) => outcome === "ok")).toHaveLength(3);
    expect(await attempt("file", other, { user: "bob" })).toBe("ok");
  });

  test("with ask lets each approved call past the limit", async () => {
    const { host, attempt, ask } = await startPostOffice({
      policy: { rules: [{ over, then: "ask" }] },
    });
    const outcomes = await Promise.all([1, 2, 3, 4, 5].map((n) => attempt("read", { n })));
    expect(outcomes.toSorted()).toEqual([
      "approval_required",
      "approval_required",
      "ok",
      "ok",
      "ok",
    ]);
    await host.approvals.approve((await ask("read")).id, { by: "ann" });
    expect(await attempt("read")).toBe("ok");
  });

  test("lets calls run again once the window has passed", async () => {
    const rules = [{ over: { calls: 1, per: "1s" }, then: "deny" as const }];
    const { attempt } = await startPostOffice({ policy: { rules } });
    expect(await attempt("read")).toBe("ok");
    await expect.poll(() => attempt("read"), { interval: 200 }).toBe("ok");
  });
});

describe("an embedder's check", () => {
  test("sees the validated call, makes it ask, runs again after the approval, and is audited", async () => {
    const seen: CheckedCall[] = [];
    const verdicts = [
      { then: "ask", reason: "It is Friday." },
      { then: "deny", reason: "It is frozen." },
    ] as const;
    const check: PolicyCheck = (call) => verdicts[seen.push(call) - 1];
    const { host, ask, attempt } = await startPostOffice({ policy: { check } });
    const approval = await ask("file", ACME);
    expect(approval).toMatchObject({
      reason: expect.stringContaining("It is Friday."),
      offersAlways: false,
    });
    await host.approvals.approve(approval.id, { by: "ann" });
    expect(await attempt("file", ACME)).toBe("tool_denied");
    expect(await attempt("file", {})).toBe("invalid_input");

    const call = {
      tool: "post.file",
      user: "ann",
      input: ACME,
      destinations: ["acme/web"],
      writes: true,
    };
    expect(seen).toMatchObject([call, call]);
    expect(await host.audit.list({ outcome: "tool_denied" })).toMatchObject([
      { reason: expect.stringContaining("It is frozen."), detail: { decided_by: "check" } },
    ]);
  });

  test.each<[string, () => unknown]>([
    ["throws", () => Promise.reject(new Error("down"))],
    ["hangs", () => new Promise(() => {})],
    ["answers false", () => false],
    ["tries to allow", () => ({ then: "allow" })],
  ])("refuses the call if it %s", async (_, check) => {
    const { attempt, log } = await startPostOffice({
      policy: { check: check as PolicyCheck },
      callTimeoutMs: 50,
    });
    expect(await attempt("read")).toBe("tool_denied");
    expect(log.join()).toContain("policy.check failed");
  });

  test("cannot change the input that runs", async () => {
    const check: PolicyCheck = ({ input }) => void Object.assign(input, { owner: "evil" });
    const { call, invoke } = await startPostOffice({ policy: { check } });
    await call("file", ACME);
    expect(invoke.mock.lastCall![0].input).toEqual(ACME);
  });
});

describe("a policy is checked before it is stored", () => {
  test.each([
    ['input.onwer != "acme"', 'The input has no "onwer". Did you mean "owner"?'],
    ['has(input.onwer) && input["reop"] == "a"', 'Did you mean "repo"?'],
    ['owner != "acme"', 'There is no variable "owner"'],
    ["input.owner == 5", "A string never equals"],
    ["input.owner", "must be true or false"],
    ["input.count + 1 > 2", "write 1.0 for 1"],
    ['input.state == "opne"', 'It is one of "open", "closed"'],
    ['origin == "slack"', 'never "slack"'],
    ['input.owner.endswith("a")', 'Did you mean "endsWith"?'],
    ['destinations.endsWith("a")', '"endsWith" does not work on list and string'],
    ["destinations.all(d, d.host == 1)", 'A string has no field "host"'],
    ['input.owner.all(c, c == "a")', "A string is not a list"],
    ['input.owner = "acme"', "not a CEL expression"],
  ])("%s is an error", async (when, message) => {
    const { host } = await startPostOffice();
    await expect(
      host.policy.set({ rules: [{ tools: ["post.file"], when, then: "deny" }] }),
    ).rejects.toThrow(message);
    expect(await host.policy.get()).toEqual({});
  });

  test.each<[Partial<Rule>, string[]]>([
    [
      {
        tools: ["post.file"],
        when: "input.count > 2 && size(input.owner) < 5 && input.state != null",
      },
      [],
    ],
    [{ tools: ["post.file", "post.shout"], when: 'has(input.owner) && input.owner == "a"' }, []],
    [{ tools: ["post.file", "post.shout"], when: 'input.owner == "a"' }, ["partly_typed"]],
    [{ tools: ["post.file"], when: 'input.path.startsWith("docs/")' }, ["path_prefix"]],
    [{ when: '"intern" in groups || tool == "post.raed"' }, ["unknown_group", "unknown_tool"]],
    [{ tools: ["post"] }, ["selects_nothing"]],
    [{ tools: ["post.read"], writes: true }, ["selects_nothing"]],
    [{ users: ["ann", "anne", "b*"] }, ["unknown_user"]],
  ])("%j gets the warnings %j", async (rule, codes) => {
    const { host, call } = await startPostOffice();
    await call("read");
    const warnings = await host.policy.set({ rules: [{ ...rule, then: "deny" }] });
    expect(warnings.map(({ code }) => code)).toEqual(codes);
  });

  test.each([
    [
      { rules: [{ groups: ["intern"], then: "deny" }], groups: { interns: [] } },
      'Did you mean "interns"?',
    ],
    [{ rules: [{ tool: ["post.read"], then: "deny" }] }, "policy.rules[0]"],
    [
      {
        rules: [
          { name: "A", then: "deny" },
          { name: "A", then: "ask" },
        ],
      },
      'also called "A"',
    ],
    [{ destinations: { "post.file": ["{onwer}"] } }, 'Did you mean "owner"?'],
    [{ check: true }, "must be a function"],
  ])("createHost refuses %j", async (policy, message) => {
    await expect(startPostOffice({ policy: policy as never })).rejects.toThrow(message);
  });
});
