import type { Database } from "../tables.js";

/** An upgrade that waits for the owner's approval. An extension has at most one. */
export interface StoredUpgrade {
  readonly id: string;
  readonly extension: string;
  readonly digest: string;
  readonly source: string;
  readonly createdAt: number;
}

/** Parked upgrades. */
export class UpgradeQueries {
  readonly #db: Database;

  /** @internal */
  constructor(db: Database) {
    this.#db = db;
  }

  list(): Promise<StoredUpgrade[]> {
    return this.#db
      .selectFrom("upgrades")
      .select(["id", "extension_id as extension", "digest", "source", "created_at as createdAt"])
      .orderBy("created_at")
      .execute();
  }

  async park({ extension, createdAt, ...upgrade }: StoredUpgrade): Promise<void> {
    await this.drop(extension);
    await this.#db
      .insertInto("upgrades")
      .values({ ...upgrade, extension_id: extension, created_at: createdAt })
      .execute();
  }

  async drop(extension: string): Promise<void> {
    await this.#db.deleteFrom("upgrades").where("extension_id", "=", extension).execute();
  }
}
