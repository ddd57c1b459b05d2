import { createHash } from "node:crypto";
import { startServer, type Answer, type Seen } from "../server.js";

/** Every secret in these tests has this in it, so that one search finds any leak. */
export const MARK = "SECRET";
export const CLIENT = { acme_client_id: "client-1", acme_client_secret: `${MARK}-of-client` };

export interface Issued {
  access_token: string;
  refresh_token?: string;
  expires_in: number;
  scope: string;
  person: string;
}

interface Grant {
  person: string;
  scope: string;
  /** The one refresh token that still works. */
  refresh?: string;
  isEnded?: boolean;
}

export const formOf = ({ body }: Seen) => Object.fromEntries(new URLSearchParams(body));

export const refusal = (error: string, status = 400) =>
  Response.json({ error, error_description: `${MARK} words of the vendor` }, { status });

/**
 * An authorization server and its API. A code works once and only with its verifier, and a second
 * use of a rotated refresh token ends the grant.
 */
export async function startVendor() {
  const codes = new Map<string, { grant: Grant; asked: URLSearchParams }>();
  const accessTokens = new Map<string, Grant>();
  const refreshTokens = new Map<string, Grant>();
  let serial = 0;
  const secret = (kind: string) => `${MARK}-${kind}-${++serial}`;

  function issue(grant: Grant): Response {
    const access_token = secret("access");
    const refresh_token = vendor.rotates || !grant.refresh ? secret("refresh") : undefined;
    accessTokens.set(access_token, grant);
    if (refresh_token) refreshTokens.set((grant.refresh = refresh_token), grant);
    const { person, scope } = grant;
    return vendor.reply({ access_token, refresh_token, expires_in: 3600, scope, person });
  }

  function token(request: Seen): Response {
    const form = formOf(request);
    if (form.grant_type === "refresh_token") {
      const grant = refreshTokens.get(form.refresh_token!);
      if (grant && grant.refresh !== form.refresh_token) grant.isEnded = true;
      return grant && !grant.isEnded ? issue(grant) : refusal("invalid_grant");
    }
    const pending = codes.get(form.code!);
    codes.delete(form.code!);
    const verifier = form.code_verifier;
    const challenge = verifier ? createHash("sha256").update(verifier).digest("base64url") : null;
    const isSound =
      pending?.asked.get("code_challenge") === challenge &&
      pending.asked.get("redirect_uri") === form.redirect_uri;
    return isSound ? issue(pending.grant) : refusal("invalid_grant");
  }

  function me({ headers }: Seen): Response {
    const grant = accessTokens.get(headers.get("authorization")?.replace("Bearer ", "") ?? "");
    if (!grant || grant.isEnded) return refusal("invalid_token", 401);
    return Response.json({ person: grant.person });
  }

  const routes: Record<string, Answer> = {
    "/token": token,
    "/me": me,
    "/revoke": () => new Response(),
  };
  const server = await startServer(
    (request) => routes[request.url.pathname]?.(request) ?? new Response("", { status: 404 }),
  );
  const seenAt = (path: string) => server.seen.filter(({ url }) => url.pathname === path);

  const vendor = {
    origin: server.origin,
    seen: server.seen,
    seenAt,
    routes,
    token,
    me,
    rotates: true,
    reply: (issued: Issued): Response => Response.json(issued),
    refreshes: () =>
      seenAt("/token")
        .map(formOf)
        .filter((form) => form.grant_type === "refresh_token"),
    /** A person agrees on the vendor's page. Gives the address that their browser is sent to. */
    agree(page: string, person = "ada", granted?: string): string {
      const asked = new URL(page).searchParams;
      const scope = granted ?? asked.get("scope") ?? asked.get("user_scope") ?? "";
      const code = secret("code");
      codes.set(code, { grant: { person, scope }, asked });
      const answer = new URLSearchParams({ code, state: asked.get("state")! });
      return `${asked.get("redirect_uri")}?${answer.toString()}`;
    },
    forgetAccessTokens: () => accessTokens.clear(),
    forgetRefreshTokens: () => refreshTokens.clear(),
  };
  return vendor;
}
