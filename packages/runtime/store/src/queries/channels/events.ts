import type { Database } from "../../tables.js";
import { channelColumns, type ChannelKey } from "./channel.js";

/** The vendor events that have been taken, so that none is taken twice. */
export class EventQueries {
  readonly #db: Database;

  /** @internal */
  constructor(db: Database) {
    this.#db = db;
  }

  /** The conversation that an event was taken for, if it was. */
  async seen({ installation }: ChannelKey, event: string): Promise<string | undefined> {
    const row = await this.#db
      .selectFrom("events")
      .select("conversation")
      .where((seen) => seen.and({ installation, event_id: event }))
      .executeTakeFirst();
    return row?.conversation;
  }

  /** Resolves to false for a repeat. Call it in the transaction that acts on the event. */
  async take(
    channel: ChannelKey,
    event: string,
    conversation: string,
    now: number,
  ): Promise<boolean> {
    const taken = await this.#db
      .insertInto("events")
      .values({ ...channelColumns(channel), event_id: event, conversation, at: now })
      .onConflict((conflict) => conflict.doNothing())
      .returning("event_id")
      .executeTakeFirst();
    return taken !== undefined;
  }

  /** Like `take`, for something that may happen again once `forMs` has passed. */
  async throttle(channel: ChannelKey, name: string, now: number, forMs: number): Promise<boolean> {
    const taken = await this.#db
      .insertInto("events")
      .values({ ...channelColumns(channel), event_id: name, conversation: "", at: now })
      .onConflict((conflict) =>
        conflict
          .columns(["installation", "event_id"])
          .doUpdateSet({ at: now })
          .where("events.at", "<=", now - forMs),
      )
      .returning("event_id")
      .executeTakeFirst();
    return taken !== undefined;
  }

  async forgetBefore(time: number): Promise<void> {
    await this.#db.deleteFrom("events").where("at", "<", time).execute();
  }
}
