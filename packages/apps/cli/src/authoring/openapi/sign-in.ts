import type { JsonObject } from "@mortise/surfaces";
import { Unconvertible } from "./description.js";
import { snakeCase } from "./names.js";
import type { Secret, Security } from "./security.js";

/** The one way in which all of an extension's tools sign in. With no secrets, they do not. */
export class SignIn {
  readonly #id: string;
  readonly #secrets: readonly Secret[];

  constructor(id: string, secrets: readonly Secret[]) {
    this.#id = id;
    this.#secrets = secrets;
  }

  get places(): string[] {
    return this.#secrets.flatMap(({ injection: { type, name } }) =>
      typeof name === "string" ? `${type === "header" ? type : "query"}:${name.toLowerCase()}` : [],
    );
  }

  /** The scopes that an operation needs, or nothing if it needs no sign-in. */
  scopesFor(security: Security | undefined): string[] | undefined {
    if (this.#secrets.length === 0) return undefined;
    const schemes = this.#secrets.map(({ scheme }) => scheme);
    // A way that the author made up says that the description is wrong, so it goes for every tool.
    if (security === undefined || schemes.includes(undefined)) return [];
    if (security.length === 0) return undefined;
    const ways = security.filter((way) => Object.keys(way).every((one) => schemes.includes(one)));
    const way = ways.find((one) => Object.keys(one).length > 0);
    if (way) return this.#secrets[0]?.oauth ? Object.values(way).flat() : [];
    if (ways.length > 0) return undefined;
    const others = security.map((one) => Object.keys(one).join(" with ")).join(" or ");
    throw new Unconvertible(
      `it signs in by ${others}, and the tools share another way, which --auth chooses`,
    );
  }

  credentials(url: URL, scopes: readonly string[]): JsonObject[] {
    const port = url.port === "" ? undefined : Number(url.port);
    return this.#secrets.map((secret) => ({
      handle: this.#handleOf(secret),
      vendor: this.#id,
      scopes: scopes.length > 0 ? scopes : undefined,
      audience: { scheme: "https", host: url.hostname, port },
      injection: secret.injection,
    }));
  }

  /** The manifest's `auth`, and for OAuth the admin values of its client. */
  tables(name: string, scopes: readonly string[], server: URL): JsonObject {
    const id = this.#id;
    const oauth = this.#secrets[0]?.oauth;
    if (!oauth) {
      const fields = this.#secrets.flatMap((secret): JsonObject[] => [
        ...(secret.injection.type === "basic"
          ? [{ handle: "username", label: "User name", secret: false }]
          : []),
        { handle: this.#handleOf(secret), label: secret.label },
      ]);
      return { auth: { [id]: { method: "api_key", display_name: `${name} key`, fields } } };
    }
    const [client, secret] = [`${id}_client_id`, `${id}_client_secret`];
    const recipe = {
      method: "oauth2_code",
      display_name: `${name} account`,
      authorization_endpoint: new URL(oauth.authorizationUrl, server).href,
      token_endpoint: new URL(oauth.tokenUrl, server).href,
      scopes,
      client_credentials: { client_id_handle: client, client_secret_handle: secret },
      token_response: {
        access_token: "/access_token",
        refresh_token: "/refresh_token",
        expires_in: "/expires_in",
      },
    };
    const fields = [
      { handle: client, label: "Client ID", required: true },
      { handle: secret, label: "Client secret", secret: true, required: true },
    ];
    return {
      auth: { [id]: recipe },
      admin_configuration: { group_id: `vendor.${id}`, display_name: `${name} client`, fields },
    };
  }

  #handleOf({ scheme = "" }: Secret): string {
    return `${this.#id}_${this.#secrets.length > 1 ? snakeCase(scheme) : "token"}`;
  }
}
