import {
  fromJsonSchema,
  type jsonSchemaValidator,
  type JsonSchemaType,
  type McpServer,
} from "@modelcontextprotocol/server";
import type { Endpoint } from "../endpoint.js";
import { createServer } from "../server.js";
import { servedTools } from "../tools/served.js";

// Compiling a stranger's schema could stall this process, and the host has its own safe way.
const NO_VALIDATION: jsonSchemaValidator = {
  getValidator: () => () => ({ valid: false, data: undefined, errorMessage: "Unchecked." }),
};

/**
 * The server for one request of the newer generation. A schema can have clients copy arguments into
 * headers for a proxy to act on, and the SDK checks such copies for the tools registered with it.
 * Registering does no more than that: calls still go to the gateway's handler.
 */
export async function modernServer(endpoint: Endpoint, request?: Request): Promise<McpServer> {
  const server = createServer(endpoint, "modern");
  if (request?.headers.get("mcp-method") !== "tools/call") return server;

  for (const { name, inputSchema } of await servedTools(endpoint)) {
    if (!JSON.stringify(inputSchema).includes('"x-mcp-header"')) continue;
    const schema = fromJsonSchema(inputSchema as JsonSchemaType, NO_VALIDATION);
    server.registerTool(name, { inputSchema: schema }, () => ({ content: [], isError: true }));
  }
  return server;
}
