import { listen } from "../cli/server.js";

export const WIKI_ORIGIN = "https://wiki.example";

const DOCUMENTS: Record<string, object> = {
  "/.well-known/oauth-protected-resource/mcp": {
    resource: `${WIKI_ORIGIN}/mcp`,
    authorization_servers: [WIKI_ORIGIN],
  },
  "/.well-known/oauth-authorization-server": {
    issuer: WIKI_ORIGIN,
    authorization_endpoint: `${WIKI_ORIGIN}/authorize`,
    token_endpoint: `${WIKI_ORIGIN}/token`,
    registration_endpoint: `${WIKI_ORIGIN}/register`,
    token_endpoint_auth_methods_supported: ["client_secret_post"],
    code_challenge_methods_supported: ["S256"],
  },
  "/register": { client_id: "registered-id", client_secret: "registered-secret" },
  "/token": { access_token: "wiki-access-token" },
};

const READ = {
  name: "read",
  description: "Reads a page.",
  inputSchema: { type: "object", properties: { page: { type: "string" } } },
  annotations: { readOnlyHint: true },
};

const RESULTS: Record<string, object> = {
  initialize: {
    protocolVersion: "2025-06-18",
    capabilities: { tools: {} },
    serverInfo: { name: "wiki", version: "1.0.0" },
  },
  "tools/list": { tools: [READ] },
  "tools/call": { content: [{ type: "text", text: "A page" }] },
};

function answer({ id, method }: { id?: number | string; method: string }): Response {
  if (id === undefined) return new Response(null, { status: 202 });
  const result = RESULTS[method];
  const error = { code: -32601, message: "Method not found" };
  return Response.json({ jsonrpc: "2.0", id, ...(result ? { result } : { error }) });
}

/** An MCP server and its sign-in. It uses no SDK, whose next version could reword a pinned tool. */
export async function startWiki() {
  const requests: { path: string; body: string }[] = [];
  const origin = await listen(async (request) => {
    const [{ pathname: path }, body] = [new URL(request.url), await request.text()];
    requests.push({ path, body });
    if (DOCUMENTS[path]) return Response.json(DOCUMENTS[path]);
    if (path !== "/mcp") return new Response(null, { status: 404 });
    if (request.headers.get("authorization") !== "Bearer wiki-access-token") {
      return new Response(null, { status: 401 });
    }
    if (request.method !== "POST") return new Response(null, { status: 405 });
    return answer(JSON.parse(body));
  });
  return { origin, requests };
}
