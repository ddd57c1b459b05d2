import type { OAuthRecipe } from "@mortise/manifest";
import type { StoredOAuthClient } from "@mortise/store";
import type { JsonObject } from "@mortise/surfaces";
import { basic } from "../../egress/inject.js";
import type { Outgoing } from "../../egress/messages.js";
import type { Transport } from "../../egress/transport.js";
import { authRequest, isPassingFailure, isSuccess, sendAuthRequest } from "../request.js";
import { errorCodeOf, readDocument, reportsError } from "./reply.js";

const PASSING_CODES =
  /^(temporarily_unavailable|server_error|slow_down|ratelimited|rate_limited|internal_error|fatal_error|service_unavailable|request_timeout)$/;

export interface ClientRequest {
  readonly url: URL;
  readonly recipe: OAuthRecipe;
  readonly client: StoredOAuthClient;
  readonly form: Readonly<Record<string, string | undefined>>;
}

export interface TokenRefusal {
  /** The OAuth error code, or else the status. Safe to show. */
  readonly cause: string;
  /** The server was unwell, and has said nothing about the grant. */
  readonly isPassing: boolean;
}

export type TokenReply =
  | { readonly document: JsonObject; readonly refusal?: undefined }
  | { readonly refusal: TokenRefusal };

/** A form post that proves it is from the client. */
export function clientRequest({ url, recipe, client, form }: ClientRequest): Outgoing {
  const { id, secret, exchangeAuth = recipe.exchange_auth } = client;
  const usesBasic = exchangeAuth === "basic" && secret !== undefined;
  const fields = Object.entries(
    usesBasic ? form : { ...form, client_id: id, client_secret: secret },
  );
  const body = new URLSearchParams();
  for (const [name, value] of fields) if (value !== undefined) body.set(name, value);
  const headers = {
    "content-type": "application/x-www-form-urlencoded",
    // RFC 6749 has both parts encoded first.
    ...(usesBasic && { authorization: basic(encodeURIComponent(id), encodeURIComponent(secret)) }),
  };
  return authRequest("POST", url, { headers, body: body.toString() });
}

export async function requestToken(
  transport: Transport,
  request: ClientRequest,
): Promise<TokenReply> {
  const { client, form } = request;
  const withResource = { ...request, form: { ...form, resource: client.resource } };
  const reply = await sendAuthRequest(transport, clientRequest(withResource));
  const document = readDocument(reply);
  if (isSuccess(reply) && !reportsError(document)) return { document };

  const sent = [client.secret, form.code, form.code_verifier, form.refresh_token];
  const code = errorCodeOf(
    document,
    sent.filter((secret) => secret !== undefined),
  );
  const isPassing = isPassingFailure(reply) || PASSING_CODES.test(code ?? "");
  return { refusal: { cause: code ?? `status ${reply.status}`, isPassing } };
}
