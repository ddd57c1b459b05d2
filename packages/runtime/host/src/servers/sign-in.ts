import { MortiseError } from "@mortise/surfaces";
import { discover } from "../auth/oauth/discovery.js";
import { authRequest, sendAuthRequest } from "../auth/request.js";
import type { Transport } from "../egress/transport.js";

/** How a hosted MCP server wants its callers to sign in: what a manifest for it needs to say. */
export type ServerSignIn =
  | { readonly method: "none" }
  /** It turns strangers away and offers no OAuth, so it takes a token from somewhere else. */
  | { readonly method: "token" }
  | {
      readonly method: "oauth";
      readonly authorizationEndpoint: string;
      readonly tokenEndpoint: string;
      readonly revocationEndpoint: string | undefined;
      readonly scopes: readonly string[];
    };

// Changes nothing at a server, opens no session, and is still turned away without a token.
const PING = JSON.stringify({ jsonrpc: "2.0", id: 0, method: "ping" });

export async function signInOf(transport: Transport, address: string): Promise<ServerSignIn> {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username !== "" || url.password !== "") {
    throw new MortiseError(
      "invalid_url",
      "A server's URL starts with https:// and has no user name in it.",
    );
  }
  const headers = {
    accept: "application/json, text/event-stream",
    "content-type": "application/json",
  };
  const { status } = await sendAuthRequest(
    transport,
    authRequest("POST", url, { headers, body: PING }),
  );
  if (status !== 401 && status !== 403) return { method: "none" };

  const server = await discover(transport, url);
  if (!server) return { method: "token" };
  return {
    method: "oauth",
    authorizationEndpoint: server.authorizationEndpoint.href,
    tokenEndpoint: server.tokenEndpoint.href,
    revocationEndpoint: server.revocationEndpoint?.href,
    scopes: server.scopes,
  };
}
