import { createEmulator, type ServiceName } from "emulate";
import { describe, expect, it, onTestFinished } from "vitest";
import { passHours, startSite, type Peer } from "../../test/auth/site.js";

const client_credentials = { client_id_handle: "app_id", client_secret_handle: "app_secret" };

interface Service extends Peer {
  readonly service: ServiceName;
  /** Where the emulator's seed lists its clients. */
  readonly clients: string;
  readonly user: Record<string, string>;
  readonly output: object;
  readonly claims: object;
  readonly wrongSecret: string;
}

const github: Service = {
  service: "github",
  clients: "oauth_apps",
  user: { login: "lovelace" },
  me: { method: "GET", url: "https://api.github.com/user" },
  recipe: {
    authorization_endpoint: "https://github.com/login/oauth/authorize",
    token_endpoint: "https://github.com/login/oauth/access_token",
    scopes: ["repo", "read:org"],
    client_credentials,
    token_response: { access_token: "/access_token", scope: { path: "/scope" } },
    identity: {
      account_id: "/id",
      login: "/login",
      endpoint: { url: "https://api.github.com/user" },
    },
  },
  output: { login: "lovelace" },
  claims: { account_id: expect.stringMatching(/^\d+$/), login: "lovelace" },
  wrongSecret: "incorrect_client_credentials",
};

const slack: Service = {
  service: "slack",
  clients: "oauth_apps",
  user: { name: "lovelace" },
  me: { method: "POST", url: "https://slack.com/api/auth.test", read_only: true },
  recipe: {
    authorization_endpoint: "https://slack.com/oauth/v2/authorize",
    token_endpoint: "https://slack.com/api/oauth.v2.access",
    scopes: ["chat:write", "channels:read"],
    scope_param: "user_scope",
    scope_join: "comma",
    exchange_auth: "basic",
    client_credentials,
    token_response: {
      access_token: "/authed_user/access_token",
      scope: { path: "/authed_user/scope" },
    },
    identity: {
      account_id: "/authed_user/id",
      team_id: "/team/id",
      enterprise_id: "/enterprise/id",
    },
  },
  // The reply holds the bot's token too, with which this would be the bot's name.
  output: { user: "lovelace" },
  claims: { account_id: expect.stringMatching(/^U/), team_id: expect.stringMatching(/^T/) },
  wrongSecret: "invalid_client_id",
};

// The emulator has these two under /oauth2, where Google has them at the root.
const GOOGLE_TOKEN = "https://oauth2.googleapis.com/oauth2/token";
const GOOGLE_REVOKE = "https://oauth2.googleapis.com/oauth2/revoke";
const GOOGLE_USER = "https://www.googleapis.com/oauth2/v2/userinfo";

const google: Service = {
  service: "google",
  clients: "oauth_clients",
  user: { email: "lovelace@example.com" },
  me: { method: "GET", url: GOOGLE_USER },
  recipe: {
    authorization_endpoint: "https://accounts.google.com/o/oauth2/v2/auth",
    token_endpoint: GOOGLE_TOKEN,
    scopes: ["openid", "https://www.googleapis.com/auth/gmail.readonly"],
    extra_authorize_params: { access_type: "offline", prompt: "consent" },
    client_credentials,
    token_response: {
      access_token: "/access_token",
      refresh_token: "/refresh_token",
      expires_in: "/expires_in",
      scope: { path: "/scope" },
    },
    identity: { account_id: "/email", endpoint: { url: GOOGLE_USER } },
    revoke: { endpoint: GOOGLE_REVOKE },
  },
  output: { email: "lovelace@example.com" },
  claims: { account_id: "lovelace@example.com" },
  wrongSecret: "invalid_client",
};

/** Presses the button with her name on the emulator's page. */
async function agree(page: URL, changes: Record<string, string> = {}): Promise<string> {
  const forms = (await (await fetch(page)).text()).split("<form").slice(1);
  const form = forms.find((markup) => markup.includes("lovelace"))!;
  const inputs = [...form.matchAll(/name="([^"]+)" value="([^"]*)"/g)];
  const fields = Object.fromEntries(inputs.map(([, name, value]) => [name, value]));
  const action = new URL(/action="([^"]+)"/.exec(form)![1]!, page);
  const body = new URLSearchParams({ ...fields, ...changes });
  return (await fetch(action, { method: "POST", body, redirect: "manual" })).headers.get(
    "location",
  )!;
}

async function start({ service, clients, user, ...peer }: Service, app_secret = "s3cret-of-app") {
  // The emulator must know the redirect URI, and the host the emulator's port.
  const redirect_uris: string[] = [];
  const client = { client_id: "app", client_secret: "s3cret-of-app", name: "App", redirect_uris };
  const seed = { [service]: { users: [user], [clients]: [client] } };
  const emulator = await createEmulator({ service, port: 0, hostname: "127.0.0.1", seed });
  onTestFinished(() => emulator.close());
  const site = await startSite(peer, `http://127.0.0.1:${new URL(emulator.url).port}`);
  redirect_uris.push(site.redirectUri);
  emulator.reset();
  await site.host.extensions.configure("peer", { app_id: "app", app_secret });
  return { ...site, emulator };
}

describe.for([github, slack, google])("emulate's $service", (service) => {
  it("takes a user from a call to an account, and through two hours to a disconnect", async () => {
    const { host, connect, call } = await start(service);
    await connect(agree);
    const [vendor] = await host.accounts.list("ada");
    expect(vendor!.accounts.map(({ values, scopes }) => [values, scopes])).toEqual([
      [service.claims, service.recipe.scopes],
    ]);
    for (const hours of [0, 1, 1]) {
      passHours(hours);
      expect(await call()).toMatchObject({ output: service.output });
    }
    const { revocation } = await host.accounts.disconnect({ user: "ada", vendor: "peer" });
    expect(revocation).toBe(service.recipe.revoke ? "revoked" : "unsupported");
    expect(await call()).toMatchObject({ error: { code: "auth_required" } });
  });

  it("has its refusal of a wrong client secret named, and nothing more", async () => {
    const { connect } = await start(service, "not-the-secret");
    await expect(connect(agree)).rejects.toMatchObject({
      message: `peer did not issue a token (${service.wrongSecret}).`,
    });
  });
});

describe("emulate's google", () => {
  it("issues nothing for a code of another challenge", async () => {
    const { connect } = await start(google);
    await expect(connect((page) => agree(page, { code_challenge: "another" }))).rejects.toThrow(
      "invalid_grant",
    );
  });

  it("ends a grant that it has forgotten, and the user connects again", async () => {
    const { connect, call, emulator } = await start(google);
    await connect(agree);
    emulator.reset();
    passHours(1);
    expect(await call()).toMatchObject({
      error: { message: expect.stringContaining("has ended") },
    });
    await connect(agree);
    expect(await call()).toMatchObject({ output: google.output });
  });
});
