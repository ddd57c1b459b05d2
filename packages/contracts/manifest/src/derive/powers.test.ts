import { describe, expect, it } from "vitest";
import { diffPowers, runsUnconfined, summarizePowers, unmarkedLeaves } from "@mortise/powers";
import { resolved } from "../../test/build.js";
import { CHANNEL, CODED, HEAD, HTTP, httpTool, KEY } from "../../test/powers/examples.js";
import { LOCAL_SERVER, VERIFIED } from "../../test/powers/examples.js";
import { declaration } from "../schema/record.js";

const screenOf = (source: string) =>
  summarizePowers(resolved(source).powers)
    .flatMap(({ title, lines }) => [title, ...lines.map((line) => `  ${line}`)])
    .join("\n");

const UNCONFINED = LOCAL_SERVER.replace("[mcp]", "[mcp]\nunconfined = true");

describe("the record's powers", () => {
  it("leave no field without a meaning", () => {
    expect(unmarkedLeaves(declaration)).toEqual([]);
  });

  it("are plain JSON, and name the tool that they belong to", () => {
    const { powers } = resolved(CODED);
    expect(JSON.parse(JSON.stringify(powers))).toStrictEqual(powers);
    expect(powers.map(({ key, tool }) => [key, tool])).toEqual([
      ["code:confined", undefined],
      ["tool:desk.close", "desk.close"],
      ["host:desk.close:*.desk.example", "desk.close"],
      ["secret:desk.close:desk_key", "desk.close"],
      ["account:desk", undefined],
    ]);
  });

  it("name no tool for an MCP connection, which all its tools share", () => {
    expect(resolved(LOCAL_SERVER).powers.filter(({ tool }) => tool)).toEqual([]);
  });

  it("say whether code is unconfined", () => {
    const inProcess = CODED.replace('"wasm", module = "desk.wasm"', '"first_party", service = "d"');
    const sources = [HTTP, CODED, LOCAL_SERVER, UNCONFINED, inProcess];
    const flags = sources.map((source) => runsUnconfined(resolved(source).powers));
    expect(flags).toEqual([false, false, false, true, true]);
  });

  it("hold no control or bidirectional characters", () => {
    const { powers } = resolved(CHANNEL.replace('"chat"', String.raw`"a\u001b\u202eb"`));
    expect(powers.find(({ key }) => key === "channel")?.sentence).toMatch(/^its ab channel/);
  });
});

describe("the consent screen", () => {
  it("fits 50 tools, and singles out unasked writes and read-only claims", () => {
    const writes = ', "external_write"';
    const tools = [
      ...Array.from({ length: 35 }, (_, n) => httpTool(`get_${n}`, 'method = "GET"', "allow")),
      ...Array.from({ length: 12 }, (_, n) =>
        httpTool(`set_${n}`, 'method = "PUT"', "ask", writes),
      ),
      httpTool("purge", 'method = "DELETE"', "allow", writes),
      httpTool("refund", 'method = "POST"', "allow", `${writes}, "financial"`),
      httpTool("query", 'method = "POST", read_only = true', "allow"),
    ];
    expect(screenOf(HEAD + tools.join("") + KEY)).toMatchInlineSnapshot(`
      "What it changes
        changes outside data, without asking: purge
        changes outside data, asking first: set_0, set_1, set_2, set_3, set_4, set_5, set_6, set_7, set_8, set_9, set_10, set_11
        moves money and changes outside data, asking every time: refund
        sends a POST that only its author says is read-only, without asking: query
      Which secrets go where
        sends desk_key (your desk account) to api.desk.example in the x-api-key header
        connects your desk account by asking you for desk_key
      Where it connects
        its tools send their declared requests to: api.desk.example
      What it reads
        reads data, without asking: get_0, get_1, get_2, get_3, get_4, get_5, get_6, get_7, get_8, get_9, get_10, get_11, get_12, get_13, get_14, get_15, get_16, get_17, get_18, get_19, get_20, get_21, get_22, get_23, get_24, get_25, get_26, get_27, get_28, get_29, get_30, get_31, get_32, get_33, get_34, query"
    `);
  });

  it("shows a sandbox's hosts and its sign-in", () => {
    expect(screenOf(CODED)).toMatchInlineSnapshot(`
      "What it changes
        changes outside data, asking first: close
      Which secrets go where
        sends desk_key (your desk account) to api.desk.example in the x-api-key header
        signs you in to desk at id.desk.example, with the scopes read and write
        sends desk tokens to id.desk.example
      Where it connects
        its code can send any request to: *.desk.example, api.desk.example
      How its code is confined
        runs in a sandbox, and reaches only what is listed here"
    `);
  });

  it("leads with an unconfined command", () => {
    expect(screenOf(UNCONFINED)).toMatchInlineSnapshot(`
      "Code that is not confined
        runs a program on this machine, where it can read all that the host can, secrets too, and connect anywhere: MODE=safe node server.js "two words"
      What it changes
        offers up to 10 tools that its MCP server defines; the manifest says that the server reads data
      Which secrets go where
        sends desk_key (your desk account) to its local server in the environment variable DESK_KEY, where the extension might learn it
        connects your desk account by asking you for desk_key"
    `);
  });

  it("says whom a channel can act as, and warns when nothing verifies its messages", () => {
    expect(screenOf(CHANNEL.replace(VERIFIED, '{ kind = "none" }'))).toMatchInlineSnapshot(`
      "Its chat channel
        takes messages at its events webhook, from anyone: nothing checks who sent them
        its chat channel can message the agent as any paired user and posts the agent's replies
      Which secrets go where
        sends bot to api.desk.example in the authorization header
        uses the operator's vendor.desk settings: hook (secret), bot (secret)
      Where it connects
        its channel sends POST to api.desk.example: /chat/*
      How its code is confined
        runs in a sandbox, and reaches only what is listed here"
    `);
  });

  it("says that a secret without a vendor serves every user, from any request", () => {
    const tool = CODED.slice(CODED.indexOf("[[tools]]"), CODED.indexOf("[auth.desk]"));
    const shared = tool.replace('"desk_key"\nvendor = "desk"', '"bot"');
    const screen = screenOf(`${CHANNEL}\n${shared}`);
    expect(screen).toContain("sends bot (the operator's, shared by all users) to api.desk.example");
    expect(screen).toContain("its code can send any request to: *.desk.example, api.desk.example");
  });

  it.each([
    ['type = "header", name = "Authorization"', false],
    ['type = "basic", username = "robot"', false],
    ['type = "header", name = "user-agent"', true],
    ['type = "query_param", name = "key"', true],
  ])("with %s, warns that the secret might be learned: %s", (injection, warns) => {
    const screen = screenOf(HTTP.replace('type = "header", name = "x-api-key"', injection));
    expect(screen.includes("the extension might learn it")).toBe(warns);
  });
});

describe("a local server's reach", () => {
  const having = (keys: string) => LOCAL_SERVER.replace("[mcp]", `[mcp]\n${keys}`);
  const bound = LOCAL_SERVER.replace(
    'handle = "desk_key"',
    'handle = "desk_key"\naudience = { scheme = "https", host = "api.desk.example" }',
  );
  const compare = (before: string, after: string) =>
    diffPowers(resolved(before), resolved(after)).verdict;

  it.each(['sandbox.read = ["/a"]', 'sandbox.write = ["{project}"]', 'sandbox.network = ["*"]'])(
    "widens with %s, and narrows without it",
    (grant) => {
      const verdicts = [compare(LOCAL_SERVER, having(grant)), compare(having(grant), LOCAL_SERVER)];
      expect(verdicts).toEqual(["widened", "narrowed"]);
    },
  );

  it.each([
    ["it leaves the sandbox", LOCAL_SERVER, UNCONFINED],
    ["it leaves its project", having('project = "/a"'), LOCAL_SERVER],
    ["it gets the real secret", bound, LOCAL_SERVER],
    ["its secret goes elsewhere", bound, bound.replace("api.desk", "other")],
    [
      "it may change what it read",
      having('sandbox.read = ["/a"]'),
      having('sandbox.write = ["/a"]'),
    ],
  ])("widens when %s", (_, before, after) => {
    expect(compare(before, after)).toBe("widened");
  });
});
