import { fileURLToPath } from "node:url";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import { listen } from "./server.js";

export const LOCAL_SERVER = fileURLToPath(new URL("./local-server.js", import.meta.url));

/** A hosted MCP server at `/mcp` that wants this bearer token. One tool reads, and one writes. */
export function startHosted(token: string): Promise<string> {
  return listen(async (request) => {
    if (new URL(request.url).pathname !== "/mcp") return new Response(null, { status: 404 });
    if (request.headers.get("authorization") !== `Bearer ${token}`) {
      return new Response(null, { status: 401 });
    }
    return serveWiki(request);
  });
}

export async function serveWiki(request: Request): Promise<Response> {
  if (request.method !== "POST") return new Response(null, { status: 405 });
  const server = new McpServer({ name: "wiki", version: "1.0.0" });
  const says = (text: string) => () => ({ content: [{ type: "text" as const, text }] });
  const annotations = { readOnlyHint: true };
  server.registerTool("read", { description: "Reads.", annotations }, says("A page"));
  server.registerTool("write", { description: "Writes." }, says("Written"));
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  await server.connect(transport);
  return transport.handleRequest(request);
}
