import { createHash } from "node:crypto";
import type { Enrollment } from "@mortise/adapters";
import type { Vault } from "../../sealing/vault.js";
import type { Database } from "../../tables.js";
import { atomically } from "../../transactions.js";
import { channelColumns, type ChannelKey } from "./channel.js";

/** The endpoints that users enrolled. Knowing one is often enough to post to it, so it is sealed. */
export class EnrollmentQueries {
  readonly #db: Database;
  readonly #vault: Vault;

  constructor(db: Database, vault: Vault) {
    this.#db = db;
    this.#vault = vault;
  }

  async of({ installation }: ChannelKey, user: string): Promise<Enrollment[]> {
    const rows = await this.#db
      .selectFrom("enrollments")
      .selectAll()
      .where((row) => row.and({ installation, user_id: user }))
      .orderBy("id")
      .execute();
    return Promise.all(
      rows.map((row) => this.#vault.open<Enrollment, "enrollments">("enrollments", row)),
    );
  }

  /** Replaces the user's enrollment of the same endpoint. */
  put(channel: ChannelKey, user: string, enrollment: Enrollment): Promise<void> {
    return atomically(this.#db, async (db) => {
      const { id } = enrollment;
      const key = { ...channelColumns(channel), id, user_id: user };
      const endpoint = createHash("sha256").update(enrollment.endpoint).digest("hex");
      const sealed = await this.#vault.seal(db, "enrollments", key, enrollment);
      await db
        .insertInto("enrollments")
        .values({ ...key, endpoint, sealed })
        .onConflict((conflict) =>
          conflict.columns(["installation", "user_id", "endpoint"]).doUpdateSet({ id, sealed }),
        )
        .execute();
    });
  }

  async delete(ids: readonly string[]): Promise<void> {
    if (ids.length === 0) return;
    await this.#db.deleteFrom("enrollments").where("id", "in", ids).execute();
  }
}
