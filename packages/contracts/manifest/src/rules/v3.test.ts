import { describe, expect, test } from "vitest";
import { errorsOf, type Case } from "../../test/build.js";
import * as sample from "../../test/samples.js";

const { NATIVE, V3, credential, oauthRecipe, plainTool, probe } = sample;

const TOOL = "tools.0";
const CREDENTIAL = "tools.0.credentials.0";
const target = { host_pattern: "cdn.acme.example" };
const bound = {
  id: "acme.whoami",
  standard_op: "whoami",
  description: "",
  default_permission: "ask",
};
const pass = { prompt: "pass.md", tools: ["acme.close"], max_model_calls: 2 };
const operation = { trigger: "after_turn", interval_turns: 2, pass };
const trusted = { trust: "first_party_requested" };
const elsewhere = { ...credential, injection: { type: "header", name: "x-other" } };
const writes = [
  "send_message",
  "edit_message",
  "delete_message",
  "add_reaction",
  "remove_reaction",
  "open_dm",
];
const deviceLink = { method: "device_link", display_name: "Link" };

// prettier-ignore
const toolCases: Case[] = [
  ["no runtime", { runtime: undefined }, "missing_runtime"],
  ["a tool under another extension's id", { [`${TOOL}.id`]: "acmex.close" }, "foreign_tool_id tools[0].id"],
  ["a memory tool without [memory]", { [`${TOOL}.id`]: "ironclaw.memory.read" }, "foreign_tool_id tools[0].id"],
  ["two tools with one id", { "tools.1": plainTool }, "duplicate tools[1].id"],
  ["a blank description", { [`${TOOL}.description`]: " " }, "invalid_value tools[0].description"],
  ["a repeated effect", { [`${TOOL}.effects.2`]: "network" }, "duplicate tools[0].effects[2]"],
  ["a repeated handle", { [`${TOOL}.credentials.1`]: elsewhere }, "duplicate tools[0].credentials[1].handle"],
  ["a repeated target", { [`${TOOL}.network_targets`]: [target, { host_pattern: "CDN.acme.example" }] }, "duplicate tools[0].network_targets[1]"],
  ["a ref that leaves the package", { [`${TOOL}.input_schema_ref`]: "../a.json" }, "invalid_value tools[0].input_schema_ref"],
  ["a written standard input ref", { [`${TOOL}.input_schema_ref`]: "standard:messaging/whoami.input.v1" }, "reserved_ref tools[0].input_schema_ref"],
  ["a written standard output ref", { [`${TOOL}.output_schema_ref`]: "standard:x" }, "reserved_ref tools[0].output_schema_ref"],
  ["credentials without use_secret", { [`${TOOL}.effects`]: ["network"] }, "missing_effect tools[0].effects"],
  ["targets without network", { [`${TOOL}.effects`]: ["use_secret"], [`${TOOL}.network_targets`]: [target] }, "missing_effect tools[0].effects"],
  ["an http audience", { [`${CREDENTIAL}.audience.scheme`]: "http" }, "invalid_value tools[0].credentials[0].audience.scheme"],
  ["a wildcard audience", { [`${CREDENTIAL}.audience.host`]: "*.acme.example" }, "invalid_value tools[0].credentials[0].audience.host"],
  ["a credential without audience", { [`${CREDENTIAL}.audience`]: undefined }, "missing_key tools[0].credentials[0].audience"],
  ["a credential without vendor", { [`${CREDENTIAL}.vendor`]: undefined }, "missing_key tools[0].credentials[0].vendor"],
  ["an empty or padded scope", { [`${CREDENTIAL}.scopes`]: ["", " a"] }, "invalid_value tools[0].credentials[0].scopes[0]", "invalid_value tools[0].credentials[0].scopes[1]"],
  ["a repeated scope", { [`${CREDENTIAL}.scopes`]: ["a", "a"] }, "duplicate tools[0].credentials[0].scopes[1]"],
  ["a vendor without a recipe", { auth: undefined }, "unknown_vendor tools[0].credentials[0].vendor"],
  ["a vendor named after an inherited property", { auth: undefined, [`${CREDENTIAL}.vendor`]: "constructor" }, "unknown_vendor tools[0].credentials[0].vendor"],
  ["a recipe that nothing names", { "auth.other": oauthRecipe }, "unused_recipe auth.other"],
  ["a vendor key that is no name", { "auth.Other": oauthRecipe }, "invalid_key auth.Other"],
  ["two device links", { auth: { acme: deviceLink, b: deviceLink }, [`${TOOL}.credentials.1`]: { ...elsewhere, handle: "b", vendor: "b" } }, "duplicate auth.b.method"],
  ["an authorize parameter that the host sets", { "auth.acme": { ...oauthRecipe, scope_param: "perms", extra_authorize_params: { state: "x", perms: "x", prompt: "x" } } }, "reserved_param auth.acme.extra_authorize_params.perms", "reserved_param auth.acme.extra_authorize_params.state"],
  ["an endpoint with an impossible port", { "auth.acme": { ...oauthRecipe, token_endpoint: "https://a.example:99999/" } }, "invalid_url auth.acme.token_endpoint"],
  ["a probe of an unknown field", { "auth.acme.validation": probe, "auth.acme.validation.inject.handle": "x" }, "unknown_handle auth.acme.validation.inject.handle"],
  ["an unknown operation", { "tools.1": { ...bound, standard_op: "mark_read" } }, "invalid_value tools[1].standard_op"],
  ["a reserved operation", { "tools.1": { ...bound, id: "acme.pin_message", standard_op: "pin_message" } }, "invalid_value tools[1].standard_op"],
  ["a bound tool under another name", { "tools.1": { ...bound, id: "acme.me" } }, "standard_op_id tools[1].id"],
  ["a bound tool with its own schemas", { "tools.1": { ...bound, input_schema_ref: "a", output_schema_ref: "b" } }, "conflicting_keys tools[1].input_schema_ref", "conflicting_keys tools[1].output_schema_ref"],
  ...writes.map((name): Case => [`${name} without external_write`, { "tools.1": { ...bound, id: `acme.${name}`, standard_op: name } }, "missing_effect tools[1].effects"]),
  ["one operation bound twice", { "tools.1": bound, "tools.2": bound }, "duplicate tools[2].id", "duplicate tools[2].standard_op"],
  ["[memory] under wasm", { memory: {}, runtime: { kind: "wasm", module: "a.wasm" } }, "wrong_runtime memory"],
  ["two scheduled passes with one trigger", { ...trusted, memory: { scheduled_ops: [operation, operation] } }, "duplicate memory.scheduled_ops[1].trigger"],
  ["a pass with an undeclared tool", { ...trusted, memory: { scheduled_ops: [{ ...operation, pass: { ...pass, tools: ["acme.x"] } }] } }, "unknown_tool memory.scheduled_ops[0].pass.tools[0]"],
  ["a pass without trust", { memory: { scheduled_ops: [operation] } }, "missing_trust memory.scheduled_ops[0].pass"],
  ["a pass written as one tool", { ...trusted, memory: { scheduled_ops: [{ ...operation, tool: "acme.close" }] } }, "unknown_key memory.scheduled_ops[0].tool"],
  ["hooks and host_api", { hooks: [], host_api: [] }, "unknown_key hooks", "unknown_key host_api"],
];

const EGRESS = "channel.egress.0";
const VERIFY = "channel.ingress.verification";
const PAIRING = "channel.connection";
const header = (handle: string, name: string) => ({ handle, name });
const nine = "abcdefghi".split("");
const badPaths = ["a", "//a", "/a/../b", "/a/.", "/a b", "/{bot}", `/${"a".repeat(2048)}`];

// prettier-ignore
const channelCases: Case[] = [
  ["inbound without ingress", { "channel.ingress": undefined, [PAIRING]: undefined, "channel.inbound": true }, "missing_ingress channel.inbound"],
  ["a connection without ingress", { "channel.ingress": undefined }, "missing_ingress channel.connection"],
  ["a webhook without a route", { "channel.ingress.route_suffix": undefined }, "missing_key channel.ingress.route_suffix"],
  ["a route for a session", { [VERIFY]: { kind: "authenticated_session" } }, "conflicting_keys channel.ingress.route_suffix"],
  ["a timestamp without an age", { [`${VERIFY}.timestamp_header`]: "X-Time" }, `missing_key ${VERIFY}.max_age_seconds`],
  ["an age without a timestamp", { [`${VERIFY}.max_age_seconds`]: 60 }, `missing_key ${VERIFY}.timestamp_header`],
  ["a false, empty or double segment", { [`${VERIFY}.signed_payload`]: [{ body: false }, {}, { body: true, literal: "a" }] }, ...[0, 1, 2].map((i) => `invalid_segment ${VERIFY}.signed_payload[${i}]`)],
  ["nothing signed", { [`${VERIFY}.signed_payload`]: [] }, `invalid_value ${VERIFY}.signed_payload`],
  ["an injection without a handle", { [`${EGRESS}.credential_handle`]: undefined, [`${EGRESS}.injection`]: credential.injection }, "missing_key channel.egress[0].credential_handle"],
  ["bad body credentials", { [`${EGRESS}.body_credentials`]: [{ handle: "bot", pointer: "a" }, { handle: "bot", pointer: "/a" }] }, "duplicate channel.egress[0].body_credentials[1].handle", "invalid_value channel.egress[0].body_credentials[0].pointer"],
  ["malformed egress paths", { [`${EGRESS}.paths`]: badPaths }, ...badPaths.map((_, i) => `invalid_path channel.egress[0].paths[${i}]`)],
  ["a prefix without its slash", { [`${EGRESS}.path_prefixes`]: ["/a"] }, "invalid_path channel.egress[0].path_prefixes[0]"],
  ["a wildcard egress host", { [`${EGRESS}.host`]: "*.acme.example" }, "invalid_value channel.egress[0].host"],
  ["pairing keys under another strategy", { [`${PAIRING}.strategy`]: "oauth", [`${PAIRING}.deep_link_template`]: "{code}", [`${PAIRING}.inbound_code_prefixes`]: ["/go"] }, `conflicting_keys ${PAIRING}.deep_link_template`, `conflicting_keys ${PAIRING}.inbound_code_prefixes`],
  ["a deep link without the code", { [`${PAIRING}.deep_link_template`]: "https://a.example/{region}" }, `invalid_template ${PAIRING}.deep_link_template`],
  ["a secret in a deep link", { [`${PAIRING}.deep_link_template`]: "{bot}{code}" }, `handle_is_secret ${PAIRING}.deep_link_template`],
  ["an unknown value in a deep link", { [`${PAIRING}.deep_link_template`]: "{what}{code}" }, `unknown_handle ${PAIRING}.deep_link_template`],
  ["both names of the success message", { [`${PAIRING}.activation_success_message`]: "Hi" }, `conflicting_keys ${PAIRING}.activation_success_message`],
  ["secrets that are no admin fields", { admin_configuration: undefined }, "unknown_handle channel.egress[0].credential_handle", `unknown_handle ${VERIFY}.secret_handle`],
  ["public fields used as secrets", { [`${EGRESS}.body_credentials`]: [{ handle: "region", pointer: "/a" }], [`${EGRESS}.header_credentials`]: [header("region", "x-a")] }, "handle_not_secret channel.egress[0].body_credentials[0].handle", "handle_not_secret channel.egress[0].header_credentials[0].handle"],
  ["further headers without a first", { [`${EGRESS}.credential_handle`]: undefined, [`${EGRESS}.header_credentials`]: [header("hook", "x-a")] }, "missing_key channel.egress[0].credential_handle"],
  ["a further header that repeats the first", { [`${EGRESS}.injection`]: credential.injection, [`${EGRESS}.header_credentials`]: [header("bot", "X-KEY")] }, "duplicate channel.egress[0].header_credentials[0].handle", "duplicate channel.egress[0].header_credentials[0].name"],
  ["a further header that the host owns", { [`${EGRESS}.header_credentials`]: [header("hook", "Content-Type")] }, "reserved_header channel.egress[0].header_credentials[0].name"],
  ["a further header that is no token", { [`${EGRESS}.header_credentials`]: [header("hook", "a b")] }, "invalid_value channel.egress[0].header_credentials[0].name"],
  ["nine further headers", { "admin_configuration.fields": [...nine, "bot", "hook"].map((handle) => ({ handle, label: "L", secret: true })), [`${EGRESS}.header_credentials`]: nine.map((name) => header(name, name)) }, "invalid_value channel.egress[0].header_credentials"],
  ["two further headers with one handle or name", { [`${EGRESS}.header_credentials`]: [header("hook", "x-a"), header("hook", "X-A")] }, "duplicate channel.egress[0].header_credentials[1].handle", "duplicate channel.egress[0].header_credentials[1].name"],
  ["a public field as the webhook's or the egress secret", { [`${VERIFY}.secret_handle`]: "region", [`${EGRESS}.credential_handle`]: "region" }, "handle_not_secret channel.egress[0].credential_handle", `handle_not_secret ${VERIFY}.secret_handle`],
  ["a shared secret that is no admin field", { [VERIFY]: { kind: "shared_secret_header", secret_handle: "nope", header: "X-S" } }, `unknown_handle ${VERIFY}.secret_handle`],
  ["a repeated command or prefix", { "channel.commands": ["a", "a"], [`${PAIRING}.inbound_code_prefixes`]: ["a", "a"] }, "duplicate channel.commands[1]", `duplicate ${PAIRING}.inbound_code_prefixes[1]`],
  ["a repeated admin field", { "admin_configuration.fields.2.handle": "bot" }, "duplicate admin_configuration.fields[2].handle"],
  ["a recipe named only by the connection", { tools: [] }, "unused_recipe auth.acme"],
];

const notStatic = {
  effects: ["network"],
  network_targets: [target],
  max_egress_bytes: 1,
  output_schema_ref: "a",
  resource_profile: { default_estimate: {} },
};

// prettier-ignore
const mcpCases: Case[] = [
  ["a runtime as well", { runtime: sample.v3.runtime }, "conflicting_keys runtime"],
  ["a channel as well", { channel: { id: "c", display_name: "C", conversation_model: "isolated" } }, "conflicting_keys channel"],
  ["another namespace", { "mcp.namespace": "other" }, "invalid_namespace mcp.namespace"],
  ["no server", { "mcp.server": undefined }, "missing_key mcp.server"],
  ["a remote http server", { "mcp.server": "http://mcp.acme.example" }, "invalid_url mcp.server"],
  ["a tool named like the template", { [`${TOOL}.id`]: "acme.mcp_server" }, "duplicate tools[0].id"],
  ["repeats", { "mcp.effects.2": "network", "mcp.credentials.0.scopes": ["a", "a"] }, "duplicate mcp.credentials[0].scopes[1]", "duplicate mcp.effects[2]"],
  ["a repeated handle", { "mcp.credentials.1": { ...elsewhere, audience: undefined } }, "duplicate mcp.credentials[1].handle"],
  ["a padded scope", { "mcp.credentials.0.scopes": ["a "] }, "invalid_value mcp.credentials[0].scopes[0]"],
  ["a wildcard server", { "mcp.server": "https://*.acme.example/mcp" }, "invalid_url mcp.server"],
  ["credentials without use_secret", { "mcp.effects": ["network"] }, "missing_effect mcp.effects"],
  ["a vendor without a recipe", { auth: undefined }, "unknown_vendor mcp.credentials[0].vendor"],
  ["a static tool's own reach", { [TOOL]: { ...plainTool, ...notStatic } }, ...Object.keys(notStatic).map((key) => `conflicting_keys tools[0].${key}`)],
  ["a static tool's own credentials", { [`${TOOL}.credentials`]: [credential], [`${TOOL}.effects`]: ["use_secret"] }, "conflicting_keys tools[0].credentials", "conflicting_keys tools[0].effects"],
  ["a standard operation", { [TOOL]: bound }, "conflicting_keys tools[0].standard_op"],
];

describe.each([V3, NATIVE])("%s", (schema_version) => {
  describe.each([
    ["tools and auth", sample.v3, toolCases],
    ["a channel", sample.v3Channel, channelCases],
    ["[mcp]", sample.v3Mcp, mcpCases],
  ])("with %s", (_, base, cases) => {
    test.each(cases)("refuses %s", (_fault, edits, ...errors) => {
      const place = schema_version === V3 ? "runtime" : "tools[0]";
      const expected = errors.map((e) => (e === "missing_runtime" ? `${e} ${place}` : e));
      expect(errorsOf(base, { schema_version, ...edits })).toEqual(expected.sort());
    });
  });

  // prettier-ignore
  test.each<Case>([
    ["an id that IronClaw keeps for its own", { id: "ironclaw.acme", [`${TOOL}.id`]: "ironclaw.acme.close" }],
    ["an id that IronClaw keeps for added servers", { id: "mcp-acme", [`${TOOL}.id`]: "mcp-acme.close" }],
    ["any trust, with first-party code and admin values", { trust: "system_requested" }],
    ["streamed replies to a webhook", { "channel.reply": { transport: "stream" } }],
    ["a memory tool with [memory]", { memory: {}, [`${TOOL}.id`]: "ironclaw.memory.read" }],
    ["an entry's own placeholder in its path", { [`${EGRESS}.injection`]: { type: "path_placeholder", placeholder: "t" }, [`${EGRESS}.path_prefixes`]: ["/bot{t}/"] }],
  ])("accepts %s", (_, edits) => {
    expect(errorsOf(sample.v3Channel, { schema_version, ...edits })).toEqual([]);
  });
});

describe("v3 alone", () => {
  test("refuses a tool with no input schema", () => {
    expect(errorsOf(sample.v3, { [`${TOOL}.input_schema_ref`]: undefined })).toEqual([
      "missing_key tools[0].input_schema_ref",
    ]);
  });

  // prettier-ignore
  test.each<[string, unknown, string?]>([
    ["tool_defaults", {}],
    ["runtime", { kind: "script", module: "a.js" }, "runtime.kind"],
    ["tools.0.http", {}],
    ["tools.0.view", { entry: "a.html" }],
    ["tools.0.network_targets", [{ host_pattern: "{config.region}.acme.example" }], "tools[0].network_targets[0].host_pattern"],
    [`${CREDENTIAL}.audience.host`, "{config.region}.acme.example"],
    [`${CREDENTIAL}.injection`, { type: "env", name: "KEY" }, "tools[0].credentials[0].injection.type"],
    [`${CREDENTIAL}.injection`, { type: "basic", username: "{account.site}" }, "tools[0].credentials[0].injection.username"],
    ["auth.acme.validation", { ...probe, method: "POST" }, "auth.acme.validation.method"],
    ["auth.acme.validation", { ...probe, body: {} }, "auth.acme.validation.body"],
    ["auth.acme.validation", { ...probe, error: "/error" }, "auth.acme.validation.error"],
    ["auth.acme.validation", { ...probe, url: "https://{account.site}.acme.example" }, "auth.acme.validation.url"],
    ["channel.listener", {}],
    ["channel.ingress.handshake", {}],
    [VERIFY, { kind: "ed25519" }, `${VERIFY}.kind`],
    [`${EGRESS}.host`, "{config.region}.acme.example"],
  ])("says that %s = %j needs the native dialect", (key, value, ...[path]) => {
    expect(errorsOf(sample.v3Channel, { [key]: value })).toEqual([
      `needs_native ${path ?? key.replace(/\.(\d)/g, "[$1]")}`,
    ]);
  });

  test("says the same of inline schemas and local servers, and nothing more", () => {
    const inline = { [`${TOOL}.input_schema_ref`]: undefined, [`${TOOL}.input_schema`]: {} };
    expect(errorsOf(sample.v3, inline)).toEqual(["needs_native tools[0].input_schema"]);
    expect(errorsOf(sample.v3Mcp, { "mcp.command": "a" })).toEqual(["needs_native mcp.command"]);
    expect(errorsOf(sample.v3Mcp, { "mcp.server": "http://localhost/mcp" })).toEqual([
      "needs_native mcp.server",
    ]);
  });
});
