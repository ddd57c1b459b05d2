import type { Database } from "../tables.js";

/** A bearer token. Only its hash is stored. */
export interface StoredToken {
  readonly id: string;
  readonly user: string;
  readonly label: string;
  readonly createdAt: number;
}

const COLUMNS = ["id", "user_id as user", "label", "created_at as createdAt"] as const;

/** Users' bearer tokens. */
export class TokenQueries {
  readonly #db: Database;

  /** @internal */
  constructor(db: Database) {
    this.#db = db;
  }

  async add({ id, user, label, createdAt }: StoredToken, hash: string): Promise<void> {
    await this.#db
      .insertInto("tokens")
      .values({ id, hash, user_id: user, label, created_at: createdAt })
      .execute();
  }

  find(hash: string): Promise<StoredToken | undefined> {
    return this.#db
      .selectFrom("tokens")
      .select(COLUMNS)
      .where("hash", "=", hash)
      .executeTakeFirst();
  }

  list(): Promise<StoredToken[]> {
    return this.#db.selectFrom("tokens").select(COLUMNS).orderBy("created_at").execute();
  }

  /** Resolves to the token that it deleted. */
  delete(id: string): Promise<StoredToken | undefined> {
    return this.#db.deleteFrom("tokens").where("id", "=", id).returning(COLUMNS).executeTakeFirst();
  }
}
