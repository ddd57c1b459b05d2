import type { JsonObject } from "@mortise/surfaces";
import type { Database } from "../tables.js";

/** One line of the audit trail. */
export interface StoredAuditEntry {
  readonly id: number;
  readonly at: number;
  readonly user: string | null;
  readonly action: string;
  readonly subject: string;
  readonly outcome: string;
  readonly detail: JsonObject;
}

/** Which entries to read. */
export interface AuditFilter {
  readonly user?: string;
  readonly action?: string;
  /** A tool's, an extension's or a vendor's id. An extension's id also matches its tools. */
  readonly subject?: string;
  /** Reads entries older than the one with this id. */
  readonly before?: number;
  readonly limit: number;
}

/** The audit trail. */
export class AuditQueries {
  readonly #db: Database;

  /** @internal */
  constructor(db: Database) {
    this.#db = db;
  }

  /** Resolves to the new entry's id. */
  async append({ user, detail, ...entry }: Omit<StoredAuditEntry, "id">): Promise<number> {
    const { id } = await this.#db
      .insertInto("audit")
      .values({ ...entry, user_id: user, detail: JSON.stringify(detail) })
      .returning("id")
      .executeTakeFirstOrThrow();
    return id;
  }

  async settle(id: number, outcome: string, detail: JsonObject): Promise<void> {
    await this.#db
      .updateTable("audit")
      .set({ outcome, detail: JSON.stringify(detail) })
      .where("id", "=", id)
      .execute();
  }

  /** Newest first. */
  async list({ user, action, subject, before, limit }: AuditFilter): Promise<StoredAuditEntry[]> {
    let query = this.#db.selectFrom("audit").selectAll().orderBy("id", "desc").limit(limit);
    if (user !== undefined) query = query.where("user_id", "=", user);
    if (action !== undefined) query = query.where("action", "=", action);
    if (before !== undefined) query = query.where("id", "<", before);
    if (subject !== undefined) {
      const prefix = `${subject}.`;
      query = query.where((row) => {
        const start = row.fn("substr", ["subject", row.lit(1), row.lit(prefix.length)]);
        return row("subject", "=", subject).or(start, "=", prefix);
      });
    }
    return (await query.execute()).map(({ user_id, detail, ...row }) => ({
      ...row,
      user: user_id,
      detail: JSON.parse(detail) as JsonObject,
    }));
  }

  async forgetBefore(time: number): Promise<void> {
    await this.#db.deleteFrom("audit").where("at", "<", time).execute();
  }
}
