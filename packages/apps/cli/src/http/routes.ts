import type { Handler } from "./guard.js";

const WELCOME = "Mortise is running. Its MCP endpoint is /mcp, and takes a bearer token.\n";

/** A proxy may keep the public URL's path or strip it, so both are answered. */
export function routes(gateway: Handler, host: Handler, publicUrl: string | undefined): Handler {
  const prefix = publicUrl === undefined ? "" : new URL(publicUrl).pathname.replace(/\/$/, "");
  return async (request) => {
    const path = new URL(request.url).pathname.replace(/\/$/, "");
    if (path === "/mcp" || path === `${prefix}/mcp`) return gateway(request);
    if ((path === "" || path === prefix) && request.method === "GET") return new Response(WELCOME);
    return host(request);
  };
}
