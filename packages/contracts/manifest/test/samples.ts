import { edit } from "./build.js";

export const NATIVE = "mortise.extension.v1";
export const V3 = "reborn.extension_manifest.v3";

const identity = { id: "acme", name: "Acme Desk", version: "1.0", description: "Tickets." };

export const keyRecipe = {
  method: "api_key",
  display_name: "Acme key",
  fields: [
    { handle: "acme_key", label: "Key" },
    { handle: "site", label: "Site", secret: false },
  ],
};

export const oauthRecipe = {
  method: "oauth2_code",
  display_name: "Acme account",
  authorization_endpoint: "https://auth.acme.example/authorize",
  token_endpoint: "https://auth.acme.example/token",
  scopes: ["write", "read"],
  token_response: { access_token: "/access_token" },
};

export const probe = {
  url: "https://api.acme.example/me",
  success_status: [200],
  inject: { handle: "acme_key", type: "header", name: "x-key" },
};

const serverCredential = {
  handle: "acme_key",
  vendor: "acme",
  injection: { type: "header", name: "x-key" },
};

export const credential = {
  ...serverCredential,
  audience: { scheme: "https", host: "api.acme.example" },
};

const admin = {
  group_id: "vendor.acme",
  display_name: "Acme setup",
  fields: [
    { handle: "bot", label: "Bot token", secret: true },
    { handle: "hook", label: "Hook secret", secret: true },
    { handle: "region", label: "Region" },
  ],
};

export const plainTool = {
  id: "acme.close",
  description: "Close a ticket.",
  default_permission: "ask",
  input_schema_ref: "schemas/close.json",
};

export const v3 = {
  schema_version: V3,
  ...identity,
  runtime: { kind: "first_party", service: "acme/v1" },
  tools: [{ ...plainTool, effects: ["network", "use_secret"], credentials: [credential] }],
  auth: { acme: keyRecipe },
};

const connection = {
  provider: "acme",
  strategy: "web_generated_code",
  instructions: "Send the code.",
  submit_label: "Pair",
  error_message: "It failed.",
  connection_success_message: "Paired.",
  notices: {
    connect_required: "Pair first.",
    paired: "Paired.",
    already_paired_same_user: "Already paired.",
    already_bound_to_other_user: "Taken.",
    expired_or_unknown: "Expired.",
  },
};

export const v3Channel = edit(v3, {
  admin_configuration: admin,
  channel: {
    id: "chat",
    display_name: "Desk chat",
    conversation_model: "continuous",
    ingress: {
      route_suffix: "events",
      verification: {
        kind: "hmac_sha256",
        secret_handle: "hook",
        signature_header: "X-Signature",
        signed_payload: [{ body: true }],
      },
    },
    egress: [{ host: "api.acme.example", methods: ["post"], credential_handle: "bot" }],
    connection,
  },
});

export const nativeChannel = edit(v3Channel, {
  schema_version: NATIVE,
  "channel.connection.submit_label": undefined,
  "channel.connection.error_message": undefined,
  "channel.connection.connection_success_message": undefined,
});

export const v3Mcp = edit(v3, {
  runtime: undefined,
  tools: [plainTool],
  mcp: {
    server: "https://MCP.acme.example:8443/mcp",
    namespace: "acme",
    max_tools: 10,
    effects: ["network", "use_secret"],
    credentials: [serverCredential],
  },
});

export const nativeMcp = {
  schema_version: NATIVE,
  ...identity,
  mcp: { server: "https://mcp.acme.example/mcp" },
};

export const nativeStdio = edit(nativeMcp, {
  mcp: {
    command: "acme-mcp",
    env: { MODE: "quiet" },
    credentials: [{ ...serverCredential, injection: { type: "env", name: "ACME_KEY" } }],
  },
  auth: { acme: keyRecipe },
});

export const nativeHttp = {
  schema_version: NATIVE,
  ...identity,
  admin_configuration: admin,
  tools: [
    {
      id: "acme.get",
      description: "Read a ticket.",
      effects: ["network", "use_secret"],
      default_permission: "allow",
      input: { ticket: { type: "integer" }, page: { type: "integer", optional: true } },
      http: { method: "GET", url: "https://api.acme.example/tickets/{ticket}" },
      credentials: [credential],
    },
  ],
  auth: { acme: keyRecipe },
};

export const toolsApi = {
  id: "ironclaw.capability_provider/v1",
  section: "capability_provider.tools",
};

export const v2Credential = {
  handle: "acme_key",
  audience: { scheme: "https", host_pattern: "*.acme.example" },
  target: { type: "header", name: "x-key" },
};

export const capability = {
  ...plainTool,
  visibility: "model",
  effects: ["network", "use_secret"],
  runtime_credentials: [v2Credential],
};

export const v2 = {
  schema_version: "reborn.extension_manifest.v2",
  ...identity,
  runtime: { kind: "wasm", module: "acme.wasm" },
  host_api: [toolsApi],
  capability_provider: { tools: { capabilities: [capability] } },
};

export const adapter = {
  surface_kind: "external_channel",
  auth: { kind: "none" },
  capabilities: { flags: [] },
};

export const samples = {
  v3,
  v3Channel,
  v3Mcp,
  v2,
  nativeHttp,
  nativeChannel,
  nativeMcp,
  nativeStdio,
};
