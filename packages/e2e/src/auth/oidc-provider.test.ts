import { Provider, type Configuration, type KoaContextWithOIDC } from "oidc-provider";
import { describe, expect, it, vi } from "vitest";
import { agree } from "../../test/auth/browser.js";
import { listen, passHours, startSite } from "../../test/auth/site.js";

const ISSUER = "https://id.peer.example";
const ADA = { output: { sub: "ada" } };
// Holds what Basic authentication has to escape.
const SECRET = "a+b:c%d e&f=/g";

// Each provider warns that it is set up for development.
vi.spyOn(console, "warn").mockImplementation(() => {});
vi.spyOn(console, "info").mockImplementation(() => {});

const recipe = {
  authorization_endpoint: `${ISSUER}/auth`,
  token_endpoint: `${ISSUER}/token`,
  scopes: ["openid", "offline_access"],
  extra_authorize_params: { prompt: "consent" },
  token_response: {
    access_token: "/access_token",
    refresh_token: "/refresh_token",
    expires_in: "/expires_in",
    scope: { path: "/scope" },
  },
  identity: { account_id: "/sub", endpoint: { url: `${ISSUER}/me` } },
  refresh: { rotates_refresh_token: true },
  revoke: { endpoint: `${ISSUER}/token/revocation` },
};

async function start({ registers = true, changes = {}, method = "client_secret_basic" } = {}) {
  const origin = await listen((request, response) => void serve(request, response));
  const me = { method: "GET", url: `${ISSUER}/me` };
  const site = await startSite({ me, recipe: { ...recipe, ...changes } }, origin);
  const client = {
    client_id: "by-hand",
    client_secret: SECRET,
    redirect_uris: [site.redirectUri],
    grant_types: ["authorization_code", "refresh_token"],
    token_endpoint_auth_method: method,
  };
  const year = 365 * 86_400;
  const provider = new Provider(origin, {
    clients: [client],
    features: { registration: { enabled: registers }, revocation: { enabled: true } },
    pkce: { required: () => true },
    rotateRefreshToken: true,
    findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub }) }),
    ttl: {
      AccessToken: 3600,
      IdToken: 3600,
      Interaction: 600,
      RefreshToken: year,
      Grant: year,
      Session: year,
    },
  } as Configuration);
  const serve = provider.callback();

  const registered: string[] = [];
  const issued: Record<string, string>[] = [];
  provider.on("registration_create.success", (_, { clientId }) => registered.push(clientId));
  provider.on("grant.success", ({ body }: KoaContextWithOIDC) =>
    issued.push(body as Record<string, string>),
  );

  /** Uses a refresh token as the registered client, behind the host's back. */
  async function redeem({ refresh_token }: Record<string, string>) {
    const body = new URLSearchParams({
      grant_type: "refresh_token",
      refresh_token: refresh_token!,
      client_id: registered[0]!,
    });
    return (await fetch(`${origin}/token`, { method: "POST", body })).json();
  }
  return { ...site, registered, issued, redeem };
}

describe("oidc-provider", () => {
  it("registers the host, checks its PKCE, rotates its tokens and hears of the disconnect", async () => {
    const { host, connect, call, registered, issued, redeem } = await start();
    await connect(agree);
    expect(await host.accounts.list("ada")).toMatchObject([
      { accounts: [{ values: { account_id: "ada" }, scopes: recipe.scopes }] },
    ]);
    for (const hours of [0, 1, 1]) {
      passHours(hours);
      expect(await Promise.all([call(), call(), call()])).toMatchObject([ADA, ADA, ADA]);
    }
    expect(new Set(issued.map((tokens) => tokens.refresh_token)).size).toBe(3);

    expect(await host.accounts.disconnect({ user: "ada", vendor: "peer" })).toMatchObject({
      revocation: "revoked",
    });
    expect(await redeem(issued.at(-1)!)).toMatchObject({ error: "invalid_grant" });
    await connect(agree);
    expect([await call(), registered.length]).toMatchObject([ADA, 1]);
  });

  it("ends the grant when a spent token is used again, and the user is asked to connect", async () => {
    const { host, connect, call, issued, redeem } = await start();
    await connect(agree);
    passHours(1);
    expect(await call()).toMatchObject(ADA);
    expect(await redeem(issued[0]!)).toMatchObject({ error: "invalid_grant" });

    expect(await call()).toMatchObject({
      error: { code: "auth_required" },
      link: { vendor: "peer" },
    });
    expect(await host.accounts.list("ada")).toMatchObject([
      { accounts: [{ lastError: "revoked" }] },
    ]);
    await connect(agree);
    expect(await call()).toMatchObject(ADA);
  });

  it("refuses a recipe without PKCE, and the user hears its code", async () => {
    const { connect } = await start({ changes: { pkce: "none" } });
    await expect(connect(agree)).rejects.toThrow("peer did not sign you in (invalid_request).");
  });

  it.for([
    ["basic", "client_secret_basic"],
    ["post_body", "client_secret_post"],
  ])("without registration takes a configured client, by %s", async ([exchange_auth, method]) => {
    const { host, connect, call, redirectUri } = await start({
      registers: false,
      changes: { exchange_auth },
      method,
    });
    expect(await call()).toEqual({
      ok: false,
      error: { code: "client_required", message: expect.stringContaining(redirectUri) },
    });
    await host.extensions.configure("peer", {
      peer_client_id: "by-hand",
      peer_client_secret: SECRET,
    });
    await connect(agree);
    passHours(1);
    expect(await call()).toMatchObject(ADA);
    expect(await host.accounts.disconnect({ user: "ada", vendor: "peer" })).toMatchObject({
      revocation: "revoked",
    });
  });
});
