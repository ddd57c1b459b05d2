import type { Incoming, Outgoing } from "../../egress/messages.js";
import { authRequest } from "../request.js";

/** Changes nothing at an MCP server, opens no session, and is still turned away without a token. */
export function pingOf(server: URL): Outgoing {
  const headers = {
    accept: "application/json, text/event-stream",
    "content-type": "application/json",
  };
  const body = JSON.stringify({ jsonrpc: "2.0", id: 0, method: "ping" });
  return authRequest("POST", server, { headers, body });
}

/** A parameter of the `WWW-Authenticate` header with which a resource turned a request away. */
export function challenged(
  reply: Incoming | undefined,
  name: "resource_metadata" | "scope",
): string | undefined {
  const header = reply?.headers.get("www-authenticate") ?? "";
  const parameters = header.matchAll(
    /(?<![\w-])([\w-]+)\s*=\s*(?:"((?:[^"\\]|\\.)*)"|([^\s",]+))/g,
  );
  const found = [...parameters].find(([, key]) => key?.toLowerCase() === name);
  return found?.[2] ?? found?.[3];
}
