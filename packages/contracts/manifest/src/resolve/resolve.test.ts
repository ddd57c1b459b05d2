import { describe, expect, test } from "vitest";
import { resolved, tidesText, toml, type Edits } from "../../test/build.js";
import * as sample from "../../test/samples.js";

const { NATIVE, nativeHttp, nativeMcp, nativeStdio, oauthRecipe, v3, v3Channel, v3Mcp } = sample;

const record = (base: object, edits?: Edits) => resolved(toml(base, edits));
const toolOf = (base: object, edits?: Edits) => record(base, edits).tools[0];
const gates = (loop_run: string, product = "forbidden") => ({
  loop_run,
  product,
  automation: "forbidden",
});

describe("a tool", () => {
  test("with no code has its defaults filled in and its shorthand expanded", () => {
    const { runtime, requested_trust, tools } = resolved(tidesText);
    expect({ runtime, requested_trust }).toEqual({
      runtime: { kind: "none" },
      requested_trust: "untrusted",
    });
    expect(tools[0]).toMatchObject({
      effects: ["dispatch_capability", "network", "use_secret"],
      visibility: "model",
      origin_gate_matrix: gates("gated_unless_granted", "consent_sufficient"),
      http: { read_only: false, body_format: "json" },
      credentials: [{ required: true, scopes: [] }],
    });
    expect(tools[0]?.input_schema).toEqual({
      type: "object",
      properties: {
        harbour: { type: "string" },
        days: { type: "integer", minimum: 1, maximum: 7, default: 1 },
      },
      required: ["harbour"],
      additionalProperties: false,
    });
  });

  test("does not require an optional input, and drops the flag", () => {
    expect(toolOf(nativeHttp)?.input_schema).toEqual({
      type: "object",
      properties: { ticket: { type: "integer" }, page: { type: "integer" } },
      required: ["ticket"],
      additionalProperties: false,
    });
  });

  test("takes no arguments if it has no schema", () => {
    const tool = toolOf(v3, { schema_version: NATIVE, "tools.0.input_schema_ref": undefined });
    expect(tool?.input_schema).toEqual({
      type: "object",
      properties: {},
      additionalProperties: false,
    });
  });

  test("is closed to every origin that v3 or a written matrix leaves out", () => {
    expect(toolOf(v3)?.origin_gate_matrix).toEqual(gates("forbidden"));
    const written = { "tools.0.origin_gate_matrix": { loop_run: "ask_always" } };
    expect(toolOf(nativeHttp, written)?.origin_gate_matrix).toEqual(gates("ask_always"));
  });

  test("gets the egress port under wasm, and not in process", () => {
    expect(toolOf(v3)?.required_host_ports).toEqual([]);
    const confined = toolOf(v3, { runtime: sample.v2.runtime });
    expect(confined?.required_host_ports).toEqual(["host.runtime.http_egress"]);
  });

  test("gets a standard operation's refs", () => {
    const edits = {
      "tools.0.id": "acme.whoami",
      "tools.0.standard_op": "whoami",
      "tools.0.input_schema_ref": undefined,
    };
    expect(toolOf(v3, edits)).toMatchObject({
      input_schema_ref: "standard:messaging/whoami.input.v1",
      output_schema_ref: expect.stringMatching(/^standard:messaging\/whoami\.output\./),
    });
  });

  test.each([
    ["ironclaw.memory.read", "ungated"],
    ["ironclaw.memory.write", "gated_unless_granted"],
  ])("%s, ungated under [memory], is %s for the model", (id, gate) => {
    const open = { loop_run: "ungated", product: "ungated" };
    const tool = toolOf(v3, { memory: {}, "tools.0.id": id, "tools.0.origin_gate_matrix": open });
    expect(tool?.origin_gate_matrix).toEqual(gates(gate, "gated_unless_granted"));
  });
});

describe("[tool_defaults]", () => {
  const { id, description, http, ...shared } = nativeHttp.tools[0]!;
  const inheriting = (own: object) =>
    toolOf(nativeHttp, {
      tool_defaults: { ...shared, http: { method: "GET", headers: { accept: "text/csv" } } },
      tools: [{ id, description, http: { url: http.url }, ...own }],
    });

  test("gives a tool what it omits, inside http too", () => {
    expect(inheriting({})).toEqual(
      toolOf(nativeHttp, { "tools.0.http.headers": { accept: "text/csv" } }),
    );
  });

  test("yields whole to a tool's own table, and to another way of giving a schema", () => {
    const input_schema = { properties: { ticket: { type: "string" } }, required: ["ticket"] };
    const tool = inheriting({ input_schema, http: { url: http.url, headers: { "x-a": "b" } } });
    expect([tool?.input_schema, tool?.http?.headers]).toEqual([input_schema, { "x-a": "b" }]);
  });
});

describe("[mcp]", () => {
  test("puts a hidden template first, and gives each tool its effects, credentials and gates", () => {
    const { runtime, mcp, tools } = record(v3Mcp, {
      "mcp.origin_gate_matrix": { loop_run: "ask_always" },
      "tools.0.origin_gate_matrix": { loop_run: "ungated" },
    });
    const inherited = {
      effects: ["dispatch_capability", "network", "use_secret"],
      origin_gate_matrix: gates("ask_always"),
      credentials: [
        { audience: { scheme: "https", host: "mcp.acme.example", port: 8443 }, required: true },
      ],
    };
    expect(runtime).toEqual({ kind: "mcp", transport: "http", url: mcp?.server });
    expect(mcp).toMatchObject({ default_permission: "ask", credential_handles: ["acme_key"] });
    expect(tools).toMatchObject([
      {
        ...inherited,
        visibility: "host_internal",
        input_schema_ref: "schemas/acme/dynamic/mcp_server.input.v1.json",
      },
      { ...inherited, id: "acme.close", visibility: "model" },
    ]);
  });

  test("needs only a server in the native dialect, and takes it to write", () => {
    expect(record(nativeMcp).mcp).toMatchObject({
      namespace: "acme",
      max_tools: 256,
      effects: ["network", "external_write"],
    });
  });

  test("with a command is a local process, whose secret has no audience", () => {
    const { runtime, mcp, tools } = record(nativeStdio);
    expect(runtime).toEqual({
      kind: "mcp",
      transport: "stdio",
      command: "acme-mcp",
      args: [],
      env: { MODE: "quiet" },
      sandbox: { read: [], write: [], network: [] },
    });
    expect(mcp?.effects).toEqual(["network", "external_write", "use_secret", "spawn_process"]);
    expect(tools[0]?.credentials.map(({ audience }) => audience)).toEqual([undefined]);
  });
});

describe("a channel", () => {
  const channelOf = (keys: object) => {
    const edits = Object.entries(keys).map(([key, value]) => [`channel.${key}`, value]);
    return record(v3Channel, Object.fromEntries(edits)).channel;
  };
  const message = { transport: "message" };

  // prettier-ignore
  test.each([
    [{ inbound: true }, {}],
    [{ outbound: true }, { reply: message, delivery: message }],
    [{ outbound: true, notifications: true }, { delivery: { transport: "push", requires_enrollment: true } }],
    [{ notifications: true }, {}],
    [{ inbound: false, outbound: false, reply: message }, { reply: message }],
    [{ outbound: true, reply: { transport: "stream" } }, { reply: { transport: "stream" }, delivery: message }],
    [{ "connection.strategy": "o_auth" }, { "connection.strategy": "oauth" }],
    [{ "connection.connection_success_message": undefined, "connection.activation_success_message": "Paired." }, {}],
    [{ presentation: { max_message_chars: 4000 } }, {}],
  ])("spelt %j is the same as %j", (spelling, plain) => {
    expect(channelOf(spelling)).toEqual(channelOf(plain));
  });

  test("has its defaults filled in", () => {
    expect(channelOf({ outbound: true })).toMatchObject({
      commands: [],
      delivery: { transport: "message", requires_enrollment: false },
      ingress: {
        method: "post",
        body_limit_bytes: 1_048_576,
        verification: { signature_encoding: "hex" },
      },
      egress: [{ scheme: "https", paths: [], response_body_limit_bytes: 262_144 }],
      presentation: { supports_markdown: false },
    });
  });
});

test("a key's field is secret by default, and an admin field is not", () => {
  const { auth, admin_configuration: admin } = record(v3Channel);
  expect(auth[0]?.recipe).toMatchObject({ fields: [{ secret: true }, { secret: false }] });
  expect(admin?.fields[2]).toMatchObject({ secret: false, required: false, host_managed: false });
});

test("an OAuth recipe has its defaults filled in, and its setup the scopes sorted", () => {
  expect(record(v3, { "auth.acme": oauthRecipe }).auth).toMatchObject([
    {
      setup: { kind: "oauth", scopes: ["read", "write"] },
      recipe: {
        scope_param: "scope",
        scope_join: "space",
        pkce: "s256",
        exchange_auth: "post_body",
      },
    },
  ]);
});
