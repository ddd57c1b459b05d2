import { createHash } from "node:crypto";
import { createHome, preinstall } from "./home.js";
import { listen } from "./server.js";

export const SECRETS = {
  client: "client-secret-81d2c0aa",
  code: "code-5be1f0c3d7",
  access: "access-token-77c1e9b04d",
};

const ACME = `schema_version = "mortise.extension.v1"
id = "acme"
name = "Acme"
version = "1.0.0"
description = "Signs in with OAuth."

[[tools]]
id = "acme.me"
description = "Says whose account this is."
effects = ["network", "use_secret"]
default_permission = "allow"
http = { method = "GET", url = "https://api.acme.example/me" }

[[tools.credentials]]
handle = "acme_token"
vendor = "acme"
audience = { scheme = "https", host = "api.acme.example" }
injection = { type = "header", name = "authorization", prefix = "Bearer " }

[auth.acme]
method = "oauth2_code"
display_name = "Acme"
authorization_endpoint = "https://auth.acme.example/authorize"
token_endpoint = "https://auth.acme.example/token"
scopes = ["read"]
client_credentials = { client_id_handle = "acme_client_id", client_secret_handle = "acme_client_secret" }
token_response = { access_token = "/access_token" }
`;

/** A home with an OAuth client configured, whose vendor checks the code, verifier and redirect URI. */
export async function oauthHome() {
  let asked = new URLSearchParams();
  const origin = await listen(async (request) => {
    if (request.method === "GET") {
      const isAda = request.headers.get("authorization") === `Bearer ${SECRETS.access}`;
      return isAda ? Response.json({ name: "ada" }) : new Response(null, { status: 401 });
    }
    const form = new URLSearchParams(await request.text());
    const challenge = createHash("sha256").update(form.get("code_verifier") ?? "");
    const isSound =
      form.get("code") === SECRETS.code &&
      form.get("redirect_uri") === asked.get("redirect_uri") &&
      challenge.digest("base64url") === asked.get("code_challenge");
    return isSound
      ? Response.json({ access_token: SECRETS.access })
      : Response.json({ error: "invalid_grant" }, { status: 400 });
  });
  const home = createHome({
    "https://auth.acme.example": origin,
    "https://api.acme.example": origin,
  });
  const host = await preinstall(home, "acme", { "manifest.toml": ACME });
  const client = { acme_client_id: "client-1", acme_client_secret: SECRETS.client };
  await host.extensions.configure("acme", client);

  /** The user agrees on the vendor's page. Gives the address that their browser is sent to. */
  const agree = (page: string): string => {
    asked = new URL(page).searchParams;
    return `${asked.get("redirect_uri")}?code=${SECRETS.code}&state=${asked.get("state")}`;
  };
  return { home, host, agree };
}
