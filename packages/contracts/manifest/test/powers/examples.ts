export const HEAD = `schema_version = "mortise.extension.v1"
id = "desk"
name = "Desk"
version = "1.0.0"
description = "Tickets."
`;

const credential = (table: string): string => `
[[${table}.credentials]]
handle = "desk_key"
vendor = "desk"
injection = { type = "header", name = "x-api-key" }
`;

const AUDIENCE = `audience = { scheme = "https", host = "api.desk.example" }\n`;

export const KEY = `
[auth.desk]
method = "api_key"
display_name = "Desk key"
fields = [{ handle = "desk_key", label = "Key" }]
`;

export function httpTool(name: string, request: string, permission: string, effects = ""): string {
  return `
[[tools]]
id = "desk.${name}"
description = "Works on tickets."
effects = ["network", "use_secret"${effects}]
default_permission = "${permission}"
input.days = { type = "integer", maximum = 7, default = 1 }
http = { url = "https://api.desk.example/${name}", ${request} }
${credential("tools")}${AUDIENCE}`;
}

export const HTTP = HEAD + httpTool("list", 'method = "GET"', "ask") + KEY;

export const CODED = `${HEAD}runtime = { kind = "wasm", module = "desk.wasm" }

[[tools]]
id = "desk.close"
description = "Closes a ticket."
effects = ["network", "use_secret", "external_write"]
default_permission = "ask"
origin_gate_matrix = { loop_run = "gated_unless_granted" }
input_schema_ref = "close.json"
network_targets = [{ host_pattern = "*.desk.example" }]
${credential("tools")}${AUDIENCE}
[auth.desk]
method = "oauth2_code"
display_name = "Desk"
authorization_endpoint = "https://id.desk.example/authorize"
token_endpoint = "https://id.desk.example/token"
scopes = ["read", "write"]
token_response = { access_token = "/access_token" }
`;

export const LOCAL_SERVER = `${HEAD}
[mcp]
command = "node"
args = ["server.js", "two words"]
env = { MODE = "safe" }
namespace = "desk"
max_tools = 10
effects = ["use_secret"]

[[mcp.credentials]]
handle = "desk_key"
vendor = "desk"
injection = { type = "env", name = "DESK_KEY" }
${KEY}`;

export const VERIFIED = `{ kind = "shared_secret_header", secret_handle = "hook", header = "x-hook" }`;

export const CHANNEL = `${HEAD}runtime = { kind = "script", module = "main.js" }

[admin_configuration]
group_id = "vendor.desk"
display_name = "Desk"
fields = [
  { handle = "hook", label = "Hook", secret = true },
  { handle = "bot", label = "Bot", secret = true },
]

[channel]
id = "chat"
display_name = "Chat"
conversation_model = "continuous"
reply = { transport = "message" }
ingress = { route_suffix = "events", verification = ${VERIFIED} }
egress = [{ host = "api.desk.example", methods = ["post"], path_prefixes = ["/chat/"], credential_handle = "bot" }]
`;
