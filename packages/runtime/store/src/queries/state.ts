import { deleteRows, selectRows, upsertRow } from "../rows.js";
import { TableQueries } from "./table-queries.js";

/** The installation and user that own some key-value state. */
export interface StateOwner {
  readonly scope: string;
  readonly user: string;
}

/** A page of keys. */
export interface StateRange {
  readonly prefix: string;
  readonly after: string;
  readonly limit: number;
}

/** One stored value. */
export interface StateEntry {
  readonly name: string;
  /** JSON text. */
  readonly value: string;
  /** Whether it was saved after outside content was read, and so may hold some. */
  readonly exposed: boolean;
}

/** Extensions' key-value state. */
export class StateQueries extends TableQueries {
  async get({ scope, user }: StateOwner, name: string): Promise<StateEntry | undefined> {
    const [found] = await selectRows(this.db, "state", { scope, user_id: user, name });
    return found && toEntry(found);
  }

  async set(
    { scope, user }: StateOwner,
    name: string,
    value: string,
    exposed = false,
  ): Promise<void> {
    const key = { scope, user_id: user, name };
    await upsertRow(this.db, "state", key, { value, exposed: Number(exposed) });
  }

  async delete({ scope, user }: StateOwner, name: string): Promise<boolean> {
    return (await deleteRows(this.db, "state", { scope, user_id: user, name })) > 0;
  }

  async list(
    { scope, user }: StateOwner,
    { prefix, after, limit }: StateRange,
  ): Promise<StateEntry[]> {
    // Keys with the prefix come first in this range. LIKE would ignore case on SQLite.
    const rows = await this.db
      .selectFrom("state")
      .select(["name", "value", "exposed"])
      .where((row) => row.and({ scope, user_id: user }))
      .where("name", ">=", prefix)
      .where("name", ">", after)
      .orderBy("name")
      .limit(limit)
      .execute();
    return rows.filter(({ name }) => name.startsWith(prefix)).map(toEntry);
  }

  async count({ scope, user }: StateOwner): Promise<number> {
    const { keys } = await this.db
      .selectFrom("state")
      .select((row) => row.fn.countAll<number>().as("keys"))
      .where((row) => row.and({ scope, user_id: user }))
      .executeTakeFirstOrThrow();
    return keys;
  }

  /** Deletes a scope's state: one user's, or everyone's. */
  async clear(scope: string, user?: string): Promise<void> {
    await deleteRows(this.db, "state", { scope, user_id: user });
  }
}

function toEntry(row: { name: string; value: string; exposed: number }): StateEntry {
  return { name: row.name, value: row.value, exposed: row.exposed === 1 };
}
