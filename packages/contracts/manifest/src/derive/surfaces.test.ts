import { expect, test } from "vitest";
import { listed, resolved, toml, type Edits } from "../../test/build.js";
import * as sample from "../../test/samples.js";
import { parseManifest, surfacesOf, unsupportedSurfaces } from "../index.js";

const { adapter, credential, keyRecipe, plainTool, v2, v3, v3Channel, v3Mcp } = sample;

const surfaces = (base: object, edits?: Edits) =>
  surfacesOf(resolved(toml(base, edits))).map(({ kind, id }) => `${kind} ${id}`);

test("surfaces are the tools as written, hidden ones too, the channel, then the vendors sorted", () => {
  const edits = {
    "tools.1": { ...plainTool, id: "acme.audit", visibility: "host_internal" },
    "tools.0.credentials.1": { ...credential, handle: "other", vendor: "abacus" },
    "auth.abacus": keyRecipe,
  };
  expect(surfaces(v3Channel, edits)).toEqual([
    "tool acme.close",
    "tool acme.audit",
    "channel chat",
    "auth abacus",
    "auth acme",
  ]);
});

test("an MCP server's connection is its first tool", () => {
  expect(surfaces(v3Mcp)).toEqual(["tool acme.mcp_server", "tool acme.close", "auth acme"]);
});

test("the runtime, admin values and memory are no surfaces", () => {
  const edits = { channel: undefined, memory: {}, runtime: { kind: "first_party", service: "a" } };
  expect(surfaces(v3Channel, edits)).toEqual(surfaces(v3, { runtime: v2.runtime }));
});

test.each(Object.entries(sample.samples))("nothing of %s is withheld or warned of", (_, base) => {
  expect(unsupportedSurfaces(resolved(toml(base)))).toEqual([]);
  expect(parseManifest(toml(base)).issues).toEqual([]);
});

const CREDENTIAL = "tools.0.credentials.0";
const CAPABILITY = "capability_provider.tools.capabilities";
const vapid = { type: "vapid_authorization" };
const deviceLink = { method: "device_link", display_name: "Link" };
const oauthAccount = { type: "product_auth_account", provider: "acme", setup: { kind: "oauth" } };
const adapterApi = { id: "ironclaw.product_adapter/v1", section: "product_adapter.chat" };

// prettier-ignore
test.each<[what: string, base: object, edits: Edits, warnedAt: string, withheld: string[]]>([
  ["device_link", v3, { "auth.acme": deviceLink, "tools.1": { ...plainTool, id: "acme.ping" } }, "auth.acme.method", ["acme.close", "acme"]],
  ["device_link", v3, { "auth.acme": deviceLink, [`${CREDENTIAL}.required`]: false }, "auth.acme.method", ["acme"]],
  ["device_link", v3Channel, { "channel.connection.strategy": "device_link" }, "channel.connection.strategy", ["chat"]],
  ["[memory]", v3, { memory: {} }, "memory", []],
  ["resource_profile", v3, { "tools.0.resource_profile": { default_estimate: { usd: 0.5 } } }, "tools[0].resource_profile", []],
  ["placeholder_env", v3, { [`${CREDENTIAL}.placeholder_env`]: "KEY" }, "tools[0].credentials[0].placeholder_env", []],
  ["vapid_authorization", v3, { [`${CREDENTIAL}.injection`]: vapid }, "tools[0].credentials[0].injection", ["acme.close"]],
  ["vapid_authorization", v3Mcp, { "mcp.credentials.0.injection": vapid }, "mcp.credentials[0].injection", ["acme.mcp_server", "acme.close"]],
  ["vapid_authorization", v3Channel, { "channel.egress.0.injection": vapid }, "channel.egress[0].injection", ["chat"]],
  ["authenticated_session", v3Channel, { "channel.ingress": { verification: { kind: "authenticated_session" } } }, "channel.ingress.verification.kind", ["chat"]],
  ["push delivery", v3Channel, { "channel.delivery": { transport: "push" } }, "channel.delivery.transport", ["chat"]],
  ["a channel under the wasm runtime", v3Channel, { runtime: v2.runtime }, "channel", ["chat"]],
  ["v2's hooks", v2, { hooks: [{ id: "a" }] }, "hooks", []],
  ["v2's \"system\" runtime", v2, { runtime: { kind: "system", service: "a" } }, "runtime.kind", ["acme.close"]],
  ["v2's \"oauth\" accounts", v2, { [`${CAPABILITY}.0.runtime_credentials.0.source`]: oauthAccount }, `${CAPABILITY}[0].runtime_credentials[0].source`, ["acme.close", "acme"]],
  ["v2's channels", v2, { "host_api.1": adapterApi, product_adapter: { chat: adapter } }, "product_adapter.chat", ["product_adapter.chat"]],
])("%s is warned of, and withholds only what needs it", (what, base, edits, warnedAt, withheld) => {
  const source = toml(base, edits);
  expect(listed(parseManifest(source), "warning")).toEqual([`unsupported ${warnedAt}`]);
  expect(unsupportedSurfaces(resolved(source))).toMatchObject(
    withheld.map((id) => ({ surface: { id }, reason: expect.stringContaining(what) })),
  );
});
