import { stringify } from "smol-toml";
import { parsePackage } from "@mortise/manifest";

export type Table = Record<string, unknown>;

const BEARER = { type: "header", name: "authorization", prefix: "Bearer " };

export const TOKEN_RESPONSE = {
  access_token: "/access_token",
  refresh_token: "/refresh_token",
  expires_in: "/expires_in",
  scope: { path: "/scope" },
};

/** A recipe for a server that keeps to the standard. A key set to `undefined` is left out. */
export function oauthRecipe(changes: Table = {}): Table {
  return {
    method: "oauth2_code",
    display_name: "Acme",
    authorization_endpoint: "https://auth.acme.example/authorize",
    token_endpoint: "https://auth.acme.example/token",
    scopes: ["read"],
    client_credentials: {
      client_id_handle: "acme_client_id",
      client_secret_handle: "acme_client_secret",
    },
    token_response: TOKEN_RESPONSE,
    revoke: { endpoint: "https://auth.acme.example/revoke" },
    ...changes,
  };
}

export function keyRecipe(changes: Table = {}): Table {
  const fields = [{ handle: "acme_key", label: "API key" }];
  return { method: "api_key", display_name: "Acme", fields, ...changes };
}

export function probe(changes: Table = {}): Table {
  const inject = { handle: "acme_key", ...BEARER };
  return { url: "https://api.acme.example/me", success_status: [200], inject, ...changes };
}

export interface Shape {
  id?: string;
  host?: string;
  credential?: Table;
  tool?: Table;
  top?: Table;
}

const header = (id: string) => ({
  schema_version: "mortise.extension.v1",
  id,
  name: id,
  version: "1.0.0",
  description: "An extension for a test.",
});

/** An extension whose one tool, `<id>.me`, asks the vendor whose account it has. */
export function manifest(recipe: Table, shape: Shape = {}): string {
  const { id = "notes", host = "api.acme.example" } = shape;
  const credential = {
    handle: "acme_key",
    vendor: "acme",
    audience: { scheme: "https", host },
    injection: BEARER,
    ...shape.credential,
  };
  const tool = {
    id: `${id}.me`,
    description: "Says whose account this is.",
    effects: ["network", "use_secret"],
    default_permission: "allow",
    http: { method: "GET", url: `https://${host}/me` },
    credentials: [credential],
    ...shape.tool,
  };
  return stringify({ ...header(id), tools: [tool], auth: { acme: recipe }, ...shape.top });
}

/** A hosted MCP server that its users sign in to. */
export function serverManifest(recipe: Table, server = "https://api.acme.example/mcp"): string {
  const mcp = {
    server,
    namespace: "notes",
    max_tools: 8,
    default_permission: "ask",
    effects: ["network", "use_secret"],
    credentials: [{ handle: "acme_key", vendor: "acme", injection: BEARER }],
  };
  return stringify({ ...header("notes"), mcp, auth: { acme: recipe } });
}

export function adminValues(...handles: string[]): Table {
  const fields = handles.map((handle) => ({ handle, label: handle }));
  return { admin_configuration: { group_id: "vendor.acme", display_name: "Acme", fields } };
}

export function bundle(source: string) {
  const result = parsePackage(new Map([["manifest.toml", source]]));
  if (!result.ok) throw new Error(JSON.stringify(result.issues));
  return result.package;
}
