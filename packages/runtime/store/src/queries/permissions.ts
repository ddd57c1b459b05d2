import type { Database } from "../tables.js";

/** A user's own setting for a tool. */
export type StoredPermission = "allow" | "ask" | "deny";

/** Users' settings for tools. */
export class PermissionQueries {
  readonly #db: Database;

  /** @internal */
  constructor(db: Database) {
    this.#db = db;
  }

  /** By tool id. */
  async of(user: string): Promise<Map<string, StoredPermission>> {
    const rows = await this.#db
      .selectFrom("permissions")
      .select(["tool", "mode"])
      .where("user_id", "=", user)
      .$narrowType<{ mode: StoredPermission }>()
      .execute();
    return new Map(rows.map(({ tool, mode }) => [tool, mode]));
  }

  async set(user: string, extension: string, tool: string, mode: StoredPermission): Promise<void> {
    const setting = { extension_id: extension, mode };
    await this.#db
      .insertInto("permissions")
      .values({ user_id: user, tool, ...setting })
      .onConflict((conflict) => conflict.columns(["user_id", "tool"]).doUpdateSet(setting))
      .execute();
  }

  /** Forgets an extension's stored allows, one user's or all. The manifest's default then holds. */
  async lapse({ extension, user }: { extension: string; user?: string }): Promise<void> {
    const all = this.#db
      .deleteFrom("permissions")
      .where((row) => row.and({ extension_id: extension, mode: "allow" }));
    await (user === undefined ? all : all.where("user_id", "=", user)).execute();
  }

  /** Forgets the stored allows for these ids, whichever extension had them. */
  async lapseTools(tools: readonly string[]): Promise<void> {
    if (tools.length === 0) return;
    await this.#db
      .deleteFrom("permissions")
      .where("mode", "=", "allow")
      .where("tool", "in", tools)
      .execute();
  }
}
