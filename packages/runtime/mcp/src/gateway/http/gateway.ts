import { INTERNAL_ERROR } from "@modelcontextprotocol/server";
import type { Host } from "@mortise/host";
import { tokenClient } from "@mortise/host/internal";
import type { GatewayOptions } from "../endpoint.js";
import { logAs } from "../log.js";
import { TokenHandlers } from "./token-handlers.js";
import { readBody } from "./body.js";
import { errorResponse } from "./error-response.js";

/** Options for `createGateway`. */
export interface HttpGatewayOptions extends GatewayOptions {
  /** Whether a user is at this machine, so that connecting needs no code. By default, nobody is. */
  readonly isLocal?: (user: string) => boolean;
}

/** An MCP endpoint on Streamable HTTP. */
export interface Gateway {
  /** Handles a request at any path. Check the Host and Origin headers before you call it. */
  readonly fetch: (request: Request) => Promise<Response>;
  /** Ends every session and stream, and cancels running calls. The host stays open. */
  close(): Promise<void>;
}

/** Creates an MCP endpoint that serves each token's user their tools, within the token's limits. */
export function createGateway(host: Host, options: HttpGatewayOptions = {}): Gateway {
  const { isLocal, logger } = options;
  const handlers = new TokenHandlers(host, logger);
  let closed: Promise<void> | undefined;

  async function respond(request: Request): Promise<Response> {
    const secret = /^Bearer +(\S+)$/i.exec(request.headers.get("authorization") ?? "")?.[1];
    if (secret === undefined) return unauthorized("Send Authorization: Bearer with a token.");
    const token = await host.tokens.verify(secret);
    if (!token) return unauthorized("That token is unknown or revoked.", "invalid_token");

    const body = await readBody(request);
    if (body instanceof Response) return body;
    if (closed) return errorResponse(503, "The gateway is shutting down.");
    const { user, limits } = token;
    const client = tokenClient(token.id);
    const local = isLocal?.(user) ?? false;
    const findSession = (): Promise<string> => host.tokens.session(token.id);
    const endpoint = { ...options, host, client, findSession, user, limits, local };
    const handler = await handlers.open(endpoint);
    return handler.fetch(request, body.parsedBody);
  }

  return {
    fetch: (request) =>
      respond(request).catch((error: unknown) => {
        logAs(logger, "error", "An MCP request could not be served.")(error);
        return errorResponse(500, "The gateway failed. Its log has the cause.", {
          code: INTERNAL_ERROR,
        });
      }),
    close: () => (closed ??= handlers.close()),
  };
}

function unauthorized(problem: string, error?: string): Response {
  const challenge = `Bearer realm="mortise"${error ? `, error="${error}"` : ""}`;
  return errorResponse(401, `${problem} The operator makes one with "mortise token".`, {
    headers: { "www-authenticate": challenge },
  });
}
