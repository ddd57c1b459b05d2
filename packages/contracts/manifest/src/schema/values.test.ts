import { describe, expect, test } from "vitest";
import { edit, errorsOf } from "../../test/build.js";
import * as sample from "../../test/samples.js";

/** A key, a value that it takes and the nearest values that it does not. */
type Row = [key: string, good: unknown, ...bad: unknown[]];

const list = (length: number, item: (name: string) => unknown) =>
  Array.from({ length }, (_, index) => item(`a${index}`));
const names = (length: number) => list(length, (name) => name);
const calls = (length: number) => list(length, () => ({ path: "/a" }));
const adminFields = (length: number) => list(length, (handle) => ({ handle, label: "L" }));

const tools = edit(sample.v3, {
  runtime: { kind: "wasm", module: "a.wasm" },
  "tools.0.network_targets": [{ host_pattern: "a.example" }],
  "auth.acme": { ...sample.oauthRecipe, refresh: {} },
  admin_configuration: { group_id: "a.b", display_name: "A", fields: adminFields(1) },
});

// prettier-ignore
const toolRows: Row[] = [
  ["version", "not semver", "", " "],
  ["trust", "third_party", "first_party"],
  ["runtime.module", "dist/é.wasm", "/a.wasm", "../a.wasm", "a b.wasm", "a\\b.wasm", "C:a.wasm", "https://a.example/a.wasm"],
  ["tools.0.id", `acme.${"a".repeat(123)}`, `acme.${"a".repeat(124)}`, "acme", "acme.Close", "acme._a"],
  ["tools.0.default_permission", "deny", "always"],
  ["tools.0.visibility", "api", "hidden"],
  ["tools.0.input_schema_ref", "a".repeat(512), "a".repeat(513), "/a", "a//b", "./a", "é"],
  ["tools.0.max_egress_bytes", 0, -1],
  ["tools.0.network_targets.0.host_pattern", "*.A.example", "a.*.example", "a..example", "https://a.example", "a.example:1"],
  ["tools.0.network_targets.0.port", 65_535, 65_536],
  ["tools.0.credentials.0.handle", "a.b-c_d", "A", "a.", "a".repeat(129)],
  ["tools.0.credentials.0.injection.name", "X-Key", "a b", "a:", ""],
  ["tools.0.credentials.0.injection.prefix", "Bearer ", "a\r\n"],
  ["auth.acme.token_endpoint", "https://a.example/t?a=@", "http://a.example/", "https://u@a.example/", "https://a.example/#a", "https:///a"],
  ["auth.acme.token_response.access_token", "/a~1b".repeat(8), "/a".repeat(9), "a", "/a//b", "/*", "/a~2"],
  ["auth.acme.refresh.keepalive_idle_seconds", 3600, 3599, 31_536_001],
  ["admin_configuration.group_id", "a.b.c", "a", "a.1"],
  ["admin_configuration.fields", adminFields(64), adminFields(65), []],
];

// prettier-ignore
const channelRows: Row[] = [
  ["channel.conversation_model", "isolated", "threaded"],
  ["channel.commands", names(32), names(33)],
  ["channel.ingress.route_suffix", "a".repeat(64), "a".repeat(65), "a/b", "A"],
  ["channel.ingress.method", "post", "get"],
  ["channel.ingress.activation_calls", calls(8), calls(9)],
  ["channel.egress.0.methods.0", "head", "POST"],
  ["channel.egress.0.request_body_limit_bytes", 0, 10_485_761],
  ["channel.egress.0.response_body_limit_bytes", 10_485_760, 0, 10_485_761],
  ["channel.presentation.command_prefix", `/${"é".repeat(15)}`, `/${"é".repeat(16)}`, "!", "/\n"],
  ["channel.connection.inbound_code_prefixes", names(8), names(9)],
  ["channel.connection.inbound_code_prefixes.0", "/start", "a b", "", "a".repeat(33)],
];

const channel = edit(sample.v3Channel, {
  "channel.presentation": {},
  "channel.connection.inbound_code_prefixes": [],
});

const pass = { prompt: "a.md", tools: [], max_model_calls: 1 };
const memory = edit(sample.v3, {
  trust: "system_requested",
  memory: { scheduled_ops: [{ trigger: "after_turn", interval_turns: 2, pass }] },
});

describe.each<[string, object, Row[]]>([
  ["tools, auth and admin values", tools, toolRows],
  ["a channel", channel, channelRows],
  ["[mcp]", sample.v3Mcp, [["mcp.max_tools", 1, 0, 2 ** 32]]],
  [
    "[memory]",
    memory,
    [
      ["memory.scheduled_ops.0.interval_turns", 2, 1],
      ["memory.scheduled_ops.0.pass.max_model_calls", 16, 0, 17],
    ],
  ],
])("in %s", (_, base, rows) => {
  test.each(rows)("%s keeps to its grammar and limits", (key, good, ...bad) => {
    const refused = [`invalid_value ${key.replace(/\.(\d)/g, "[$1]")}`];
    expect(errorsOf(base, { [key]: good })).toEqual([]);
    expect(bad.map((value) => errorsOf(base, { [key]: value }))).toEqual(bad.map(() => refused));
  });
});
