import { prepared } from "../prepared.js";
import { selectRows, updateRows } from "../rows.js";
import type { Tables } from "../tables.js";
import { TableQueries } from "./table-queries.js";

/** A bearer token. Only its hash is stored. */
export interface StoredToken {
  readonly id: string;
  readonly user: string;
  readonly label: string;
  readonly limits: { readonly extensions?: readonly string[]; readonly readOnly?: boolean };
  readonly createdAt: number;
}

const find = prepared((db, { hash }: { hash: string }) =>
  db.selectFrom("tokens").selectAll().where("hash", "=", hash),
);

export class TokenQueries extends TableQueries {
  async add({ id, user, label, limits, createdAt }: StoredToken, hash: string): Promise<void> {
    await this.db
      .insertInto("tokens")
      .values({
        id,
        hash,
        user_id: user,
        label,
        limits: JSON.stringify(limits),
        created_at: createdAt,
      })
      .execute();
  }

  async find(hash: string): Promise<StoredToken | undefined> {
    return (await find(this.db, { hash })).rows.map(toToken)[0];
  }

  async list(): Promise<StoredToken[]> {
    const rows = await this.db.selectFrom("tokens").selectAll().orderBy("created_at").execute();
    return rows.map(toToken);
  }

  /**
   * Resolves to the id of a token's current session, and records that it is in use. `next` becomes
   * the id if the token has had no session, or has not used it for `idleMs`. Call it in a
   * transaction on the token.
   */
  async continueSession(id: string, next: string, now: number, idleMs: number): Promise<string> {
    const time = this.clock.toStored(now);
    const [row] = await selectRows(this.db, "tokens", { id });
    const session = ((row?.session_used_at ?? 0) > time - idleMs && row?.session) || next;
    await updateRows(this.db, "tokens", { id }, { session, session_used_at: time });
    return session;
  }

  /** Resolves to the token that it deleted. */
  async delete(id: string): Promise<StoredToken | undefined> {
    const rows = await this.db.deleteFrom("tokens").where("id", "=", id).returningAll().execute();
    return rows.map(toToken)[0];
  }
}

function toToken({ id, user_id, label, limits, created_at }: Tables["tokens"]): StoredToken {
  const parsed = JSON.parse(limits) as StoredToken["limits"];
  return { id, user: user_id, label, limits: parsed, createdAt: created_at };
}
