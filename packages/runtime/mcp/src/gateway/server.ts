import { Server, type ProtocolEra } from "@modelcontextprotocol/server";
import type { Endpoint } from "./endpoint.js";
import { exchangeOf } from "./exchange.js";
import { logAs } from "./log.js";
import { pageOf } from "./tools/paging.js";
import { callServed, servedTools } from "./tools/served.js";

/** The low-level server, because the host alone decides what a tool's input may be. */
export function createServer(endpoint: Endpoint, era: ProtocolEra): Server {
  const server = new Server(
    { name: "mortise", title: "Mortise", version: endpoint.version ?? "0.0.0" },
    { capabilities: { tools: { listChanged: true } } },
  );
  server.onerror = logAs(endpoint.logger, "debug", "An MCP exchange went wrong.");

  server.setRequestHandler("tools/list", async ({ params }) =>
    pageOf(await servedTools(endpoint), params?.cursor),
  );
  server.setRequestHandler("tools/call", ({ params }, context) =>
    callServed(exchangeOf(endpoint, { server, era, context }), params.name, params.arguments ?? {}),
  );
  return server;
}
