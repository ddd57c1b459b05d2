import type { Store } from "@mortise/store/internal";
import { MortiseError, printable } from "@mortise/surfaces";
import { record } from "../audit/record.js";
import { object, text, withCheckedArguments, type Fields } from "../base/arguments.js";
import { randomId, randomSecret, sha256 } from "../base/random.js";
import { assertUser } from "../base/user.js";
import { toolLimits, type ToolLimits } from "../policy/limits.js";
import { mustFind } from "../registry/installed.js";
import type { Registry } from "../registry/registry.js";

const SESSION_IDLE_MS = 3_600_000;
/** A busy token's use is stored only this often, so the stored time may be this much too early. */
const SESSION_CACHE_MS = 10_000;

/** A bearer token, without its secret. */
export interface Token {
  /** The id that `tokens.revoke` takes. It is not secret. */
  readonly id: string;
  /** The user that its calls run as. */
  readonly user: string;
  /** What it is for. */
  readonly label: string;
  /** Pass these with each list and call that the token makes. */
  readonly limits: ToolLimits;
  /** When it was made. */
  readonly createdAt: Date;
}

const tokenFields = { user: text, label: text.optional(), limits: toolLimits.optional() };

/** Bearer tokens, each of which stands for one user at the MCP endpoint. */
export interface Tokens {
  /** Makes a token. This is the only time that its secret is returned, since only a hash is stored. */
  create(request: Fields<typeof tokenFields>): Promise<Token & { readonly secret: string }>;
  /** The token that has this secret, unless it is revoked. */
  verify(secret: string): Promise<Token | undefined>;
  /**
   * The `session` for a call that is made with this token and belongs to no MCP session. It stays the
   * same, in every process, until an hour passes in which nobody asks for it.
   */
  session(id: string): Promise<string>;
  /** Every user's tokens. */
  list(): Promise<Token[]>;
  /** Makes the token with this id stop working, in every process. Its waiting calls end. */
  revoke(id: string): Promise<void>;
}

const signatures = {
  create: { request: object(tokenFields) },
  verify: { secret: text },
  session: { id: text },
  list: {},
  revoke: { id: text },
};

/** The `client` of the calls that are made with a token. */
export function tokenClient(id: string): string {
  return `token:${id}`;
}

export function createTokens(store: Store, registry: Registry): Tokens {
  const dated = (token: Omit<Token, "createdAt"> & { createdAt: number }): Token => ({
    ...token,
    createdAt: new Date(token.createdAt),
  });
  const sessions = new Map<string, { readonly session: string; readonly at: number }>();
  return withCheckedArguments<Tokens>("host.tokens", signatures, {
    async create({ user, label = "", limits: { extensions, readOnly } = {} }) {
      assertUser(user);
      const installed = (await registry.current()).extensions;
      for (const id of extensions ?? []) mustFind(installed, id);
      const limits = { extensions, readOnly };
      const secret = `mortise_${randomSecret()}`;
      const token = {
        id: randomId(),
        user,
        label: printable(label),
        limits,
        createdAt: Date.now(),
      };
      await store.transaction(async (transaction) => {
        await transaction.tokens.add(token, sha256(secret));
        await record(transaction, {
          user,
          action: "create_token",
          subject: token.id,
          detail: { ...limits, label: token.label },
        });
      });
      return { ...dated(token), secret };
    },
    async verify(secret) {
      const token = await store.tokens.find(sha256(secret));
      return token && dated(token);
    },
    async session(id) {
      const now = Date.now();
      const recent = sessions.get(id);
      if (recent && now - recent.at < SESSION_CACHE_MS) return recent.session;
      const session = await store.transactionOn(`token ${id}`, ({ tokens }) =>
        tokens.continueSession(id, `token:${randomId()}`, now, SESSION_IDLE_MS + SESSION_CACHE_MS),
      );
      sessions.set(id, { session, at: now });
      return session;
    },
    list: async () => (await store.tokens.list()).map(dated),
    revoke: (id) =>
      store.transaction(async (transaction) => {
        const token = await transaction.tokens.delete(id);
        // The id is not quoted: it may be the secret, pasted by mistake.
        if (!token)
          throw new MortiseError("unknown_token", "No token has that id. List the tokens.");
        await transaction.approvals.delete({ client: tokenClient(id) });
        await record(transaction, { user: token.user, action: "revoke_token", subject: id });
      }),
  });
}
