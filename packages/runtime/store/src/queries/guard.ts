import { hash } from "node:crypto";
import { prepared } from "../prepared.js";
import { deleteRows, selectRows, upsertRow } from "../rows.js";
import { atomically } from "../transactions.js";
import { TableQueries } from "./table-queries.js";

/** What one model context can remember. */
export interface SessionKey {
  readonly user: string;
  readonly session: string;
}

/** Whose approved destinations these are. They count for one extension only. */
interface DestinationOwner {
  readonly user: string;
  readonly extension: string;
}

const selectExposures = prepared((db, key: SessionKey) =>
  db
    .selectFrom("exposed_sessions")
    .select(["exposed_by as by", "active_at as at"])
    .where((row) => row.and({ user_id: key.user, session: key.session }))
    .orderBy("active_at", "desc")
    .orderBy("exposed_by"),
);

const expose = prepared((db, given: SessionKey & { by: string; now: number }) =>
  db
    .insertInto("exposed_sessions")
    .values({
      user_id: given.user,
      session: given.session,
      exposed_by: given.by,
      active_at: given.now,
    })
    .onConflict((conflict) =>
      conflict.columns(["user_id", "session", "exposed_by"]).doUpdateSet({ active_at: given.now }),
    ),
);

/** The sessions that have read outside content, and the destinations that users have approved. */
export class GuardQueries extends TableQueries {
  /** Words for each kind of outside content that a session has read, newest first. */
  async listExposures(key: SessionKey): Promise<{ by: string; at: number }[]> {
    return (await selectExposures(this.db, key)).rows;
  }

  async expose(key: SessionKey, by: string, now: number): Promise<void> {
    await expose(this.db, { ...key, by, now });
  }

  async forgetSessionsBefore(time: number): Promise<void> {
    await this.db.deleteFrom("exposed_sessions").where("active_at", "<", time).execute();
  }

  /** Those of `destinations` that the user has not approved. */
  async findUnapproved(
    { user, extension }: DestinationOwner,
    destinations: readonly string[],
  ): Promise<string[]> {
    if (destinations.length === 0) return [];
    const rows = await this.db
      .selectFrom("known_destinations")
      .select("hash")
      .where((row) => row.and({ user_id: user, extension_id: extension }))
      .where("hash", "in", destinations.map(toHash))
      .execute();
    const approved = new Set(rows.map((row) => row.hash));
    return destinations.filter((destination) => !approved.has(toHash(destination)));
  }

  approve({ user, extension }: DestinationOwner, destinations: readonly string[]): Promise<void> {
    return atomically(this.db, async (db) => {
      for (const destination of destinations) {
        const key = { user_id: user, extension_id: extension, hash: toHash(destination) };
        const sealed = await this.vault.seal(db, "known_destinations", key, destination);
        await upsertRow(db, "known_destinations", key, { sealed });
      }
    });
  }

  async listApproved(user: string): Promise<{ extension: string; destination: string }[]> {
    const rows = await selectRows(this.db, "known_destinations", { user_id: user });
    return Promise.all(
      rows.map(async (row) => ({
        extension: row.extension_id,
        destination: await this.vault.open<string, "known_destinations">("known_destinations", row),
      })),
    );
  }

  /** Resolves to how many approvals it deleted. A field that is absent matches all of them. */
  forget(only: { extension: string; user?: string; destination?: string }): Promise<number> {
    const { user, extension, destination } = only;
    const match = {
      user_id: user,
      extension_id: extension,
      hash: destination && toHash(destination),
    };
    return deleteRows(this.db, "known_destinations", match);
  }
}

function toHash(destination: string): string {
  return hash("sha256", destination, "base64url");
}
