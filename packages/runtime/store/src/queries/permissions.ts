import type { Database } from "../tables.js";

/** A user's own setting for a tool. */
export type StoredPermission = "allow" | "ask" | "deny";

/** Which stored allows lapse. Without `tools` or `user`, those of all the extension's. */
export interface LapsedAllows {
  readonly extension: string;
  readonly tools?: readonly string[];
  readonly user?: string;
}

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

  /** A lapsed allow gives way to the manifest's default. */
  async lapse({ extension, tools, user }: LapsedAllows): Promise<void> {
    if (tools?.length === 0) return;
    let allows = this.#db
      .deleteFrom("permissions")
      .where((row) => row.and({ extension_id: extension, mode: "allow" }));
    if (tools) allows = allows.where("tool", "in", tools);
    if (user !== undefined) allows = allows.where("user_id", "=", user);
    await allows.execute();
  }
}
