import { createHash, randomUUID } from "node:crypto";
import type { FakeVendor } from "@mortise/testkit";
import { APP, type Session, type World } from "./world.js";

const ORIGIN = "https://id.acme.example";

/** Acme's OAuth server. It checks the client and PKCE, and a code works once. */
export function serveSignIn(vendor: FakeVendor, world: World) {
  const codes = new Map<string, { session: Session; challenge: string | null }>();

  vendor.route(`GET ${ORIGIN}/authorize`, ({ url: { searchParams: asked } }) => {
    const code = randomUUID();
    codes.set(code, { session: world.browser, challenge: asked.get("code_challenge") });
    const answer = new URLSearchParams({ code, state: asked.get("state")! });
    return Response.redirect(`${asked.get("redirect_uri")}?${answer.toString()}`, 302);
  });

  vendor.route<Record<string, string>>(`POST ${ORIGIN}/token`, ({ body }) => {
    const { code = "", code_verifier = "", client_secret } = body;
    const grant = codes.get(code);
    codes.delete(code);
    const challenge = createHash("sha256").update(code_verifier).digest("base64url");
    if (grant?.challenge !== challenge || client_secret !== APP.acme_client_secret) {
      return Response.json({ error: "invalid_grant" }, { status: 400 });
    }
    const access_token = randomUUID();
    world.tokens.set(access_token, grant.session);
    return { access_token };
  });

  vendor.route<{ token: string }>(`POST ${ORIGIN}/revoke`, ({ body }) => ({
    revoked: world.tokens.delete(body.token),
  }));
}
