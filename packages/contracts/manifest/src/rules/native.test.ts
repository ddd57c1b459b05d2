import { describe, expect, test } from "vitest";
import { errorsOf, type Case } from "../../test/build.js";
import * as sample from "../../test/samples.js";

const { credential, oauthRecipe, probe } = sample;

const HTTP = "tools.0.http";
const URL_KEY = "tools.0.http.url";
const AT = "tools[0].http";
const INPUT = "tools.0.input";
const INJECTION = "tools.0.credentials.0.injection";
const AUDIENCE = "tools.0.credentials.0.audience";
const api = "https://api.acme.example";
const post = { [`${HTTP}.method`]: "POST", [`${HTTP}.read_only`]: true };
const inPath = { [INJECTION]: { type: "path_placeholder", placeholder: "key" } };
const inQuery = { [INJECTION]: { type: "query_param", name: "key" } };
const onHost = (host: string) => ({
  [URL_KEY]: `https://${host}/{ticket}`,
  [`${AUDIENCE}.host`]: host,
});
const atBothHosts = (code: string) => [
  `${code} tools[0].credentials[0].audience.host`,
  `${code} ${AT}.url`,
];
const ownedHeaders = [
  "Authorization",
  "cookie",
  "Host",
  "content-length",
  "X-HTTP-Method-Override",
  "X-Key",
  "x_key",
  "X-Api-Key",
  "x_api_key",
  "x-auth-token",
  "x-forwarded-host",
  "X_Forwarded_Host",
  "x-original-url",
  "content_length",
];

// prettier-ignore
const httpCases: Case[] = [
  ["no network effect", { "tools.0.effects": ["use_secret"] }, `missing_effect ${AT}`],
  ["a POST that neither writes nor only reads", { [`${HTTP}.method`]: "POST" }, `missing_effect ${AT}`],
  ["a destination that names no input", { "tools.0.destinations": ["{tiket}"] }, "unknown_input tools[0].destinations[0]"],
  ["a destination that is only text", { "tools.0.destinations": ["ticket"] }, "invalid_value tools[0].destinations[0]"],
  ["a write with no destination", { "tools.0.effects": ["network", "use_secret", "external_write"], "tools.0.destinations": [] }, "no_destinations tools[0].destinations"],
  ["a body on GET", { [`${HTTP}.body`]: {} }, `body_not_allowed ${AT}.body`],
  ["a plain http URL", { [URL_KEY]: "http://api.acme.example/" }, `invalid_value ${AT}.url`],
  ...["https://{ticket}.acme.example/", `${api}{ticket}`, `${api}:{ticket}/`, `${api}/a?b={ticket}`, `${api}/../{ticket}`, `${api}/%2E%2e/a`, `${api}/%{ticket}`, `${api}/{ticket`, `${api}/{}`, `${api}/a\\b`, `${api}:70000/`, "https://{config.region}.example/", "https://a.{config.region}.acme.example/"].map(
    (url): Case => [`the URL ${url}`, { [URL_KEY]: url }, `invalid_url ${AT}.url`],
  ),
  ["an undeclared hole", { [URL_KEY]: `${api}/{tiket}` }, `unknown_input ${AT}.url`],
  ["a hole named after an inherited property", { [URL_KEY]: `${api}/{constructor}` }, `unknown_input ${AT}.url`],
  ["a per-customer value in the path", { [URL_KEY]: `${api}/{config.region}` }, `unknown_input ${AT}.url`],
  ["an optional input in the path", { [URL_KEY]: `${api}/{page}` }, `optional_path_input ${AT}.url`],
  ["a list in the path", { [`${INPUT}.ticket.type`]: "array" }, `non_scalar_input ${AT}.url`],
  ["an untyped input in the path", { [`${INPUT}.ticket`]: {} }, `non_scalar_input ${AT}.url`],
  ["undeclared $input names", { ...post, [`${HTTP}.query`]: { a: { $input: "x" } }, [`${HTTP}.body`]: { a: [{ b: { $input: "y" } }] } }, `unknown_input ${AT}.body.a[0].b`, `unknown_input ${AT}.query.a`],
  ["malformed $input nodes", { [`${HTTP}.query`]: { a: { $input: 1 }, b: { $input: "page", or: 1 } } }, `invalid_template ${AT}.query.a`, `invalid_template ${AT}.query.b`],
  ["an input as the whole query", { [`${HTTP}.query`]: { $input: "page" } }, `invalid_template ${AT}.query`],
  ["an input with no place", { ...post, [`${HTTP}.body`]: [1] }, `unplaced_input ${AT}.body`],
  ...ownedHeaders.map((name): Case => [`the header ${name}`, { [`${HTTP}.headers`]: { [name]: "a" } }, `reserved_header ${AT}.headers.${name}`]),
  ["bad header values", { [`${HTTP}.headers`]: { a: "x\r\ny: z", b: [], c: "x", C: "y" } }, `duplicate ${AT}.headers.C`, `invalid_value ${AT}.headers.a`, `wrong_type ${AT}.headers.b`],
  ["a list in a header", { [`${INPUT}.page.type`]: "array", [`${HTTP}.headers`]: { a: { $input: "page" } } }, `non_scalar_input ${AT}.headers.a`],
  ["an audience on another host", { [`${AUDIENCE}.host`]: "b.acme.example" }, `audience_mismatch ${AT}.url`],
  ["an audience on another port", { [`${AUDIENCE}.port`]: 8443 }, `audience_mismatch ${AT}.url`],
  ["paging by an undeclared input", { [`${HTTP}.paging`]: { style: "page", input: "x" } }, `unknown_input ${AT}.paging.input`],
  ["paging by a required input", { [`${HTTP}.paging`]: { style: "page", input: "ticket" } }, `required_paging_input ${AT}.paging.input`],
  ["picking fields from text", { [`${HTTP}.response`]: { format: "text", keep: ["a"] } }, `conflicting_keys ${AT}.response.keep`],
  ["an absent placeholder", inPath, `invalid_placeholder ${AT}.url`],
  ["a repeated placeholder", { ...inPath, [URL_KEY]: `${api}/{key}/{key}` }, `invalid_placeholder ${AT}.url`],
  ["a placeholder that is an input too", { ...inPath, [URL_KEY]: `${api}/{key}`, [`${INPUT}.key`]: { type: "string" } }, `invalid_placeholder ${AT}.url`],
  ["the credential's parameter in the query", { ...inQuery, [`${HTTP}.query`]: { key: 1 }, [URL_KEY]: `${api}/?key=1` }, `reserved_param ${AT}.query.key`, `reserved_param ${AT}.url`],
  ["an input that lands on the credential's parameter", { ...inQuery, [`${INPUT}.key`]: { type: "string" } }, `reserved_param ${AT}`],
  ["a secret in a body that is never sent", { [INJECTION]: { type: "body_json_pointer", pointer: "/k" } }, "invalid_injection tools[0].credentials[0].injection.type"],
  ["a secret in a tool's environment", { [INJECTION]: { type: "env", name: "K" } }, "invalid_injection tools[0].credentials[0].injection.type"],
  ["a credential that is no secret field", { "tools.0.credentials.0.handle": "site" }, "unknown_handle tools[0].credentials[0].handle"],
  ["an unknown config value", onHost("{config.nope}.acme.example"), ...atBothHosts("unknown_handle")],
  ["a secret config value in a host", onHost("{config.bot}.acme.example"), ...atBothHosts("handle_is_secret")],
  ["a secret account value in a host", onHost("{account.acme_key}.acme.example"), ...atBothHosts("unknown_account_value")],
  ["a secret in a user name", { [INJECTION]: { type: "basic", username: "{account.acme_key}" } }, "unknown_account_value tools[0].credentials[0].injection.username"],
  ["an account value without an account", { ...onHost("{account.site}.acme.example"), "tools.0.credentials": [], auth: undefined }, `unknown_account_value ${AT}.url`],
  ["a claim in its own recipe's endpoint", { "auth.acme": { ...oauthRecipe, identity: { account_id: "/id", site: "/s" }, token_endpoint: "https://{account.site}.acme.example/t" } }, "unknown_account_value auth.acme.token_endpoint"],
  ["a per-customer value in a probe's path", { "auth.acme.validation": { ...probe, url: `${api}/{account.site}` } }, "invalid_url auth.acme.validation.url"],
  ["a GET probe with a body", { "auth.acme.validation": { ...probe, body: {} } }, "body_not_allowed auth.acme.validation.body"],
  ["a probe without its placeholder", { "auth.acme.validation": { ...probe, inject: { handle: "acme_key", ...inPath[INJECTION] } } }, "invalid_placeholder auth.acme.validation.url"],
  ["two input schemas", { "tools.0.input_schema": { type: "object", properties: { ticket: { type: "integer" } }, required: ["ticket"] } }, "conflicting_keys tools[0].input_schema"],
  ["arguments that are no object", { [INPUT]: undefined, [URL_KEY]: api, "tools.0.input_schema": { type: "string" } }, "invalid_schema tools[0].input_schema"],
  ["a misspelt keyword", { [`${INPUT}.page.optinal`]: true }, "unknown_key tools[0].input.page.optinal"],
  ["required as a flag", { [`${INPUT}.page.required`]: false }, "wrong_type tools[0].input.page.required"],
  ["a channel with no code", { channel: { id: "c", display_name: "C", conversation_model: "isolated" } }, "missing_runtime channel"],
];

const HANDSHAKE = "channel.ingress.handshake";
const ed25519 = { kind: "ed25519", signature_header: "X-S", signed_payload: [{ body: true }] };

// prettier-ignore
const channelCases: Case[] = [
  ["a listener and ingress with nothing to pick one", { "channel.listener": {} }, "missing_key channel.listener.when_configured"],
  ["a listener picked by an unknown value", { "channel.listener": { when_configured: "nope" } }, "unknown_handle channel.listener.when_configured"],
  ["a handshake token without a secret", { [HANDSHAKE]: { challenge_param: "c", token_param: "t" } }, `missing_key ${HANDSHAKE}.secret_handle`],
  ["a handshake with a public secret", { [HANDSHAKE]: { challenge_param: "c", token_param: "t", secret_handle: "region" } }, `handle_not_secret ${HANDSHAKE}.secret_handle`],
  ["an unknown public key", { "channel.ingress.verification": { ...ed25519, public_key_handle: "nope" } }, "unknown_handle channel.ingress.verification.public_key_handle"],
  ["an account value", { "channel.egress.0.host": "{account.site}.acme.example" }, "unknown_account_value channel.egress[0].host"],
  ["a key that IronClaw would ignore", { "channel.colour": "red" }, "unknown_key channel.colour"],
];

const SERVER_INJECTION = "mcp.credentials.0.injection";
const hosted = (server: string) => ({
  "mcp.command": undefined,
  "mcp.env": undefined,
  "mcp.server": server,
});

// prettier-ignore
const stdioCases: Case[] = [
  ["a URL as well", { "mcp.server": api }, "conflicting_keys mcp.command", "conflicting_keys mcp.env"],
  ["a secret in a header", { [SERVER_INJECTION]: credential.injection }, "invalid_injection mcp.credentials[0].injection.type"],
  ["a secret in a variable that is already set", { [`${SERVER_INJECTION}.name`]: "MODE" }, "duplicate mcp.credentials[0].injection.name"],
  ["a variable for a hosted server", hosted(api), "invalid_injection mcp.credentials[0].injection.type"],
  ["a secret over plain http", { ...hosted("http://127.0.0.1:9/"), [SERVER_INJECTION]: credential.injection }, "invalid_url mcp.server"],
  ["a host that only starts like loopback", { ...hosted("http://localhost.acme.example/"), "mcp.credentials": [], auth: undefined }, "invalid_url mcp.server"],
];

describe.each([
  ["an http tool", sample.nativeHttp, httpCases],
  ["a channel", sample.nativeChannel, channelCases],
  ["a local server", sample.nativeStdio, stdioCases],
])("%s", (_, base, cases) => {
  test.each(cases)("refuses %s", (_fault, edits, ...errors) => {
    expect(errorsOf(base, edits)).toEqual(errors);
  });
});

// prettier-ignore
test.each<[string, object, Record<string, unknown>]>([
  ["a read-only POST with a template", sample.nativeHttp, { ...post, [`${HTTP}.body`]: { v: { p: { $input: "page" } } } }],
  ["a defaulted input in the path", sample.nativeHttp, { [URL_KEY]: `${api}/{+page}?v=2`, [`${INPUT}.page`]: { enum: ["a/b"], default: "a/b" } }],
  ["an audience in another case, with its port", sample.nativeHttp, { [AUDIENCE]: { scheme: "https", host: "API.acme.example", port: 443 } }],
  ["a placeholder", sample.nativeHttp, { ...inPath, [URL_KEY]: `${api}/bot{key}/{ticket}` }],
  ["a config value as a host's label", sample.nativeHttp, onHost("{config.region}.acme.example")],
  ["a key's public field as a host's label", sample.nativeHttp, onHost("{account.site}.acme.example")],
  ["a claim as a host's label", sample.nativeHttp, { ...onHost("{account.site}.acme.example"), "auth.acme": { ...oauthRecipe, identity: { account_id: "/id", site: "/s" } } }],
  ["a standard operation's inputs", sample.nativeHttp, { [INPUT]: undefined, "tools.0.id": "acme.get_user_info", "tools.0.standard_op": "get_user_info", [URL_KEY]: `${api}/{user_ref}` }],
  ["a schema's own keys", sample.nativeHttp, { [`${INPUT}.page.x-unit`]: "pages", [`${INPUT}.page.contentMediaType`]: "a" }],
  ["http and coded tools together", sample.nativeHttp, { runtime: { kind: "script", module: "a.js" }, "tools.1": sample.plainTool }],
  ["a listener in place of ingress", sample.nativeChannel, { "channel.ingress": undefined, "channel.listener": { socket_hosts: ["*.acme.example"] } }],
  ["a loopback server", sample.nativeMcp, { "mcp.server": "http://[::1]:4010/mcp" }],
])("accepts %s", (_, base, edits) => {
  expect(errorsOf(base, edits)).toEqual([]);
});

describe("two credentials", () => {
  const header = (name: string) => ({ type: "header", name });
  const parameter = (name: string) => ({ type: "query_param", name });
  const inBody = { type: "body_json_pointer", pointer: "/key" };
  const placed = (first: object, second: object, audience = {}) => ({
    schema_version: sample.NATIVE,
    "auth.acme.fields.1": { handle: "other", label: "Other key" },
    "tools.0.credentials": [
      { ...credential, injection: first },
      {
        ...credential,
        handle: "other",
        injection: second,
        audience: { ...credential.audience, ...audience },
      },
    ],
  });

  test.each([
    ["one header, in any case", placed(header("x-key"), header("X-Key"))],
    [
      "Basic and the Authorization header",
      placed({ type: "basic", username: "a" }, header("Authorization")),
    ],
    ["one parameter", placed(parameter("key"), parameter("key"))],
    ["one placeholder", placed(inPath[INJECTION], inPath[INJECTION])],
    ["one field of the body", placed(inBody, inBody)],
    ["one audience, spelt twice", placed(inBody, inBody, { host: "API.acme.example", port: 443 })],
  ])("may not share %s", (_, edits) => {
    expect(errorsOf(sample.v3, edits)).toEqual(["duplicate tools[0].credentials[1].injection"]);
  });

  test("of a hosted MCP server may not share a header", () => {
    const edits = {
      schema_version: sample.NATIVE,
      "auth.acme.fields.1": { handle: "other", label: "Other key" },
      "mcp.credentials.1": { ...credential, handle: "other", audience: undefined },
    };
    expect(errorsOf(sample.v3Mcp, edits)).toEqual(["duplicate mcp.credentials[1].injection"]);
  });

  test.each([
    ["a header and a parameter of one name", placed(header("key"), parameter("key"))],
    ["parameters that differ in case", placed(parameter("key"), parameter("Key"))],
    ["one place on two hosts", placed(inBody, inBody, { host: "files.acme.example" })],
    ["one place on two ports", placed(inBody, inBody, { port: 8443 })],
    [
      "one place in v3, which has no such rule",
      { ...placed(inBody, inBody), schema_version: sample.V3 },
    ],
  ])("may use %s", (_, edits) => {
    expect(errorsOf(sample.v3, edits)).toEqual([]);
  });
});

describe("a credential without a vendor", () => {
  const field = { handle: credential.handle, label: "Token", required: true };
  const operators = (secret: boolean, schema_version: string = sample.NATIVE) => ({
    schema_version,
    auth: undefined,
    "tools.0.credentials.0.vendor": undefined,
    admin_configuration: {
      group_id: "acme.bot",
      display_name: "Bot",
      fields: [{ ...field, secret }],
    },
  });

  test.each([
    ["is an admin secret", operators(true), []],
    [
      "is no public admin value",
      operators(false),
      ["handle_not_secret tools[0].credentials[0].handle"],
    ],
    [
      "is refused in v3",
      operators(true, sample.V3),
      ["missing_key tools[0].credentials[0].vendor"],
    ],
  ])("%s", (_, edits, errors) => {
    expect(errorsOf(sample.v3, edits)).toEqual(errors);
  });
});
