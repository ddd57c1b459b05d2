import { MortiseError } from "@mortise/surfaces";
import { challenged, pingOf } from "../auth/oauth/challenge.js";
import { discover } from "../auth/oauth/discovery.js";
import { sendAuthRequest } from "../auth/request.js";
import type { Transport } from "../egress/transport.js";

/** How a hosted MCP server wants its callers to sign in: what a manifest for it needs to say. */
export type ServerSignIn =
  | { readonly method: "none" }
  /** It turns strangers away and offers no OAuth, so it takes a token from somewhere else. */
  | { readonly method: "api_key" }
  | {
      readonly method: "oauth2_code";
      readonly authorizationEndpoint: string;
      readonly tokenEndpoint: string;
      readonly revocationEndpoint: string | undefined;
      readonly scopes: readonly string[];
    };

export async function signInOf(transport: Transport, address: string): Promise<ServerSignIn> {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username !== "" || url.password !== "") {
    throw new MortiseError(
      "invalid_url",
      "A server's URL starts with https:// and has no user name in it.",
    );
  }
  const reply = await sendAuthRequest(transport, pingOf(url));
  if (reply.status !== 401 && reply.status !== 403) return { method: "none" };

  const server = await discover(transport, url, { isMcp: true });
  if (!server) return { method: "api_key" };
  // The challenge names what is needed, and the metadata all that there is.
  const needed = challenged(reply, "scope")?.match(/\S+/g) ?? server.scopes;
  // Asked for alone, it would take the place of the server's default scopes.
  const offline = server.hasOfflineScope && needed.length > 0 ? ["offline_access"] : [];
  return {
    method: "oauth2_code",
    authorizationEndpoint: server.authorizationEndpoint.href,
    tokenEndpoint: server.tokenEndpoint.href,
    revocationEndpoint: server.revocationEndpoint?.href,
    scopes: [...new Set([...needed, ...offline])],
  };
}
