const tidesTool = (name: string, permission: string, method: string) => `
[[tools]]
id = "tides.${name}"
description = "Asks a harbour."
effects = ["network", "use_secret"${method === "GET" ? "" : ', "external_write"'}]
default_permission = "${permission}"
input.harbour = { type = "string" }
http = { method = "${method}", url = "https://api.tides.example/{harbour}/${name}" }

[[tools.credentials]]
handle = "tides_key"
vendor = "tides"
audience = { scheme = "https", host = "api.tides.example" }
injection = { type = "header", name = "x-api-key" }
`;

const tides = (version: string) => `schema_version = "mortise.extension.v1"
id = "tides"
name = "Tides"
version = "${version}"
description = "Tide tables."

[auth.tides]
method = "api_key"
display_name = "Tides key"
fields = [{ handle = "tides_key", label = "API key" }]
${tidesTool("forecast", "ask", "GET")}${tidesTool("book", "ask", "POST")}`;

/** A package of `http` tools with a key. */
export const TIDES = tides("1.0.0");

/** Its next version, which can do more. */
export const WIDER_TIDES = tides("2.0.0") + tidesTool("depth", "allow", "GET");

/** A `script` package with state and OAuth. */
export const LOGBOOK = {
  "manifest.toml": `schema_version = "mortise.extension.v1"
id = "logbook"
name = "Logbook"
version = "1.0.0"
description = "A ship's log."
runtime = { kind = "script", module = "main.js" }

[[tools]]
id = "logbook.add"
description = "Adds a line, and publishes the log."
effects = ["network", "use_secret", "external_write"]
default_permission = "allow"
input.line = { type = "string" }

[[tools.credentials]]
handle = "logbook_token"
vendor = "logbook"
audience = { scheme = "https", host = "api.logbook.example" }
injection = { type = "header", name = "authorization", prefix = "Bearer " }

[auth.logbook]
method = "oauth2_code"
display_name = "Logbook"
authorization_endpoint = "https://api.logbook.example/authorize"
token_endpoint = "https://api.logbook.example/token"
scopes = ["write"]
client_credentials = { client_id_handle = "logbook_client_id", client_secret_handle = "logbook_client_secret" }
token_response = { access_token = "/access_token", refresh_token = "/refresh_token", expires_in = "/expires_in" }
`,
  "main.js": `async function invoke({ input: { line } }, { state, fetch }) {
  const lines = [...((await state.get("lines")) ?? []), line];
  await state.set("lines", lines);
  await fetch("https://api.logbook.example/log", { method: "POST", body: lines.join() });
  return { output: lines };
}

export const entrypoint = { bind: () => ({ tools: { invoke } }) };
`,
};

/** A hosted MCP server. Its sign-in names no client, so the host registers one. */
export const WIKI = `schema_version = "mortise.extension.v1"
id = "wiki"
name = "Wiki"
version = "1.0.0"
description = "A wiki."

[mcp]
server = "https://wiki.example/mcp"

[[mcp.credentials]]
handle = "wiki_token"
vendor = "wiki"
injection = { type = "header", name = "authorization", prefix = "Bearer " }

[auth.wiki]
method = "oauth2_code"
display_name = "Wiki"
authorization_endpoint = "https://wiki.example/authorize"
token_endpoint = "https://wiki.example/token"
scopes = []
token_response = { access_token = "/access_token" }
`;

/** A `script` channel that takes messages in fragments, and delivers to enrolled devices. */
export const PAGER = {
  "manifest.toml": `schema_version = "mortise.extension.v1"
id = "pager"
name = "Pager"
version = "1.0.0"
description = "Pages devices."
runtime = { kind = "script", module = "main.js" }

[admin_configuration]
group_id = "pager.admin"
display_name = "Pager"
fields = [{ handle = "pager_secret", label = "Signing secret", secret = true, required = true }]

[channel]
id = "pages"
display_name = "Pager"
conversation_model = "continuous"
reply = { transport = "message" }
delivery = { transport = "message", requires_enrollment = true }
egress = [{ host = "push.pager.example", methods = ["post"] }]

[channel.ingress]
route_suffix = "messages"

[channel.ingress.verification]
kind = "hmac_sha256"
secret_handle = "pager_secret"
signature_header = "x-mortise-signature"
timestamp_header = "x-mortise-timestamp"
max_age_seconds = 300
signed_payload = [{ header = "x-mortise-timestamp" }, { literal = "." }, { body = true }]
`,
  "main.js": `const post = (fetch, url, body) => fetch(url, { method: "POST", body: JSON.stringify(body) });

async function receive({ body }) {
  const { id, order, sender, text, file } = JSON.parse(new TextDecoder().decode(body));
  const download = async () => new TextEncoder().encode(file);
  const message = {
    eventId: id,
    actor: { kind: "user", id: sender },
    conversation: { id: sender },
    trigger: "direct_chat",
    text,
    attachments: [{ id: file, filename: file, mimeType: "text/plain", download }],
  };
  const part = { batchKey: id, id: file, order, settleMs: 2000, triggered: true, message };
  return { kind: "fragment", fragment: part };
}

async function reconcile({ document }, { fetch }) {
  await post(fetch, "https://push.pager.example/replies", document);
  return { outcome: { kind: "applied" } };
}

async function deliver({ parts: [{ text }], enrollments }, { fetch }) {
  for (const { endpoint, document } of enrollments) await post(fetch, endpoint, { text, document });
  return { outcomes: [{ kind: "sent" }] };
}

const channel = { ingress: { receive }, reply: { reconcile }, delivery: { deliver } };

export const entrypoint = { bind: () => ({ channel }) };
`,
};
