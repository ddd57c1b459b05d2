import { expect, test } from "vitest";
import { errorsOf, resolved, toml, type Case } from "../../test/build.js";
import { adapter, capability, toolsApi, v2, v2Credential } from "../../test/samples.js";
import { surfacesOf } from "../index.js";

const LIST = "capability_provider.tools.capabilities";
const TOOL = `${LIST}.0`;
const AT = `${LIST}[0]`;
const CREDENTIAL = `${TOOL}.runtime_credentials.0`;
const adapterApi = (section: string) => ({ id: "ironclaw.product_adapter/v1", section });
const port = "host.events.audit";

// prettier-ignore
test.each<Case>([
  ["a tool under another extension's id", { [`${TOOL}.id`]: "other.close" }, `foreign_tool_id ${AT}.id`],
  ["two tools with one id", { [`${LIST}.1`]: capability }, `duplicate ${LIST}[1].id`],
  ["repeats", { [`${TOOL}.effects.2`]: "network", [`${TOOL}.required_host_ports`]: [port, port], [`${TOOL}.runtime_credentials.1`]: v2Credential }, `duplicate ${AT}.effects[2]`, `duplicate ${AT}.required_host_ports[1]`, `duplicate ${AT}.runtime_credentials[1].handle`],
  ["no input schema or visibility", { [`${TOOL}.input_schema_ref`]: undefined, [`${TOOL}.visibility`]: undefined }, `missing_key ${AT}.input_schema_ref`, `missing_key ${AT}.visibility`],
  ["a written standard ref", { [`${TOOL}.input_schema_ref`]: "standard:x" }, `reserved_ref ${AT}.input_schema_ref`],
  ["credentials without use_secret", { [`${TOOL}.effects`]: [] }, `missing_effect ${AT}.effects`],
  ["targets without network", { [`${TOOL}.effects`]: ["use_secret"], [`${TOOL}.network_targets`]: [{ host_pattern: "*" }] }, `missing_effect ${AT}.effects`],
  ["an empty or repeated scope", { [`${CREDENTIAL}.source`]: { type: "product_auth_account", provider: "acme" }, [`${CREDENTIAL}.provider_scopes`]: ["", "a", "a"] }, `duplicate ${AT}.runtime_credentials[0].provider_scopes[2]`, `invalid_value ${AT}.runtime_credentials[0].provider_scopes[0]`],
  ["an http audience", { [`${CREDENTIAL}.audience.scheme`]: "http" }, `invalid_value ${AT}.runtime_credentials[0].audience.scheme`],
  ["scopes on a stored secret", { [`${CREDENTIAL}.provider_scopes`]: ["a"] }, `conflicting_keys ${AT}.runtime_credentials[0].provider_scopes`],
  ["top-level capabilities", { capabilities: [capability] }, "invalid_value capabilities"],
  ["a standard operation", { [`${TOOL}.standard_op`]: "whoami" }, `needs_native ${AT}.standard_op`],
  ["an unknown top-level value or table", { colour: "red", extras: {} }, "unknown_key colour", "unknown_key extras"],
  ["v3's tables", { tools: [], auth: {} }, "needs_native auth", "needs_native tools"],
  ["native keys", { [`${TOOL}.http`]: {}, [`${CREDENTIAL}.target`]: { type: "env", name: "A" }, [`${CREDENTIAL}.audience.host_pattern`]: "{config.a}.acme.example" }, `needs_native ${AT}.http`, `needs_native ${AT}.runtime_credentials[0].audience.host_pattern`, `needs_native ${AT}.runtime_credentials[0].target.type`],
  ["no runtime", { runtime: undefined }, "missing_key runtime"],
  ["docker without an image", { runtime: { kind: "script", runner: "docker", command: "a" } }, "missing_key runtime.image"],
  ["a stdio server with a URL", { runtime: { kind: "mcp", transport: "stdio", command: "a", url: "https://a.example" } }, "unknown_key runtime.url"],
  ["an unknown transport", { runtime: { kind: "mcp", transport: "ws" } }, "invalid_value runtime.transport"],
  ["no host_api", { host_api: [] }, "invalid_value host_api"],
  ["an unknown contract", { "host_api.0.id": "acme/v1" }, "invalid_value host_api[0].id"],
  ["a section that is absent", { capability_provider: undefined }, "invalid_section host_api[0].section"],
  ["a section elsewhere", { "host_api.0.section": "tools" }, "invalid_section host_api[0].section", "unnamed_section capability_provider.tools"],
  ["a repeated section", { "host_api.1": toolsApi }, "duplicate host_api[1].section"],
  ["a section inside another", { "host_api.1": adapterApi("product_adapter"), "host_api.2": adapterApi("product_adapter.a"), product_adapter: { ...adapter, a: adapter } }, "invalid_section host_api[2].section"],
  ["a table that no section names", { product_adapter: { a: adapter } }, "unnamed_section product_adapter.a"],
  ["an incomplete adapter", { "host_api.1": adapterApi("product_adapter"), product_adapter: { surface_kind: "fax", auth: {} } }, "invalid_value product_adapter.surface_kind", "missing_key product_adapter.capabilities"],
  ["bad hooks", { hooks: [{ id: "a" }, { id: "a", text: "a".repeat(8192) }, {}] }, "duplicate hooks[1].id", "missing_key hooks[2].id", "too_large hooks[1]"],
])("refuses %s", (_, edits, ...errors) => {
  expect(errorsOf(v2, edits)).toEqual(errors);
});

test("keeps effects as written, and gives a stored secret no vendor", () => {
  const { tools, auth } = resolved(toml(v2, { x: { any: 1 }, capabilities: [] }));
  expect(auth).toEqual([]);
  expect(tools[0]?.effects).toEqual(["network", "use_secret"]);
  expect(tools[0]?.credentials).toEqual([
    {
      handle: "acme_key",
      scopes: [],
      audience: { scheme: "https", host: "*.acme.example" },
      injection: { type: "header", name: "x-key" },
      required: true,
    },
  ]);
});

test("sorts vendors, joins their scopes and ranks their setups", () => {
  const accounts = [
    ["b", undefined],
    ["b", { kind: "oauth", scopes: ["z"] }],
    ["b", { kind: "oauth", scopes: ["y"] }],
    ["a", { kind: "carrier_pigeon" }],
  ].map(([provider, setup], index) => ({
    ...v2Credential,
    handle: `key${index}`,
    source: { type: "product_auth_account", provider, setup },
  }));
  expect(resolved(toml(v2, { [`${TOOL}.runtime_credentials`]: accounts })).auth).toEqual([
    { vendor: "a", setup: { kind: "retired", scopes: [] } },
    { vendor: "b", setup: { kind: "oauth", scopes: ["y", "z"] } },
  ]);
});

test("only an external channel adapter is a surface", () => {
  const manifest = resolved(
    toml(v2, {
      "host_api.1": adapterApi("product_adapter.chat"),
      "host_api.2": adapterApi("product_adapter.site"),
      product_adapter: { chat: adapter, site: { ...adapter, surface_kind: "web" } },
    }),
  );
  expect(surfacesOf(manifest)).toEqual([
    { kind: "tool", id: "acme.close" },
    { kind: "channel", id: "product_adapter.chat" },
  ]);
});
