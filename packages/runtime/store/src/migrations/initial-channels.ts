import type { CreateTableBuilder } from "kysely";
import type { Engine } from "../engine.js";
import type { Database } from "../tables.js";
import { key, partOf, required } from "./columns.js";

/** The first format's tables for channels. */
export async function initialChannels({ schema }: Database, engine: Engine): Promise<void> {
  const ofChannel = (name: string): CreateTableBuilder<string, "extension_id" | "installation"> =>
    schema
      .createTable(name)
      .addColumn("extension_id", "text", partOf("extensions.id"))
      .addColumn("installation", "text", required);

  const statements = [
    ofChannel("channel_states")
      .addColumn("name", "text", required)
      .addColumn("value", "text", required)
      .addPrimaryKeyConstraint("channel_states_key", ["installation", "name"]),
    ofChannel("pairings")
      .addColumn("actor_kind", "text", required)
      .addColumn("actor_id", "text", required)
      .addColumn("user_id", "text", required)
      .addPrimaryKeyConstraint("pairings_key", ["installation", "actor_kind", "actor_id"]),
    ofChannel("pairing_codes")
      .addColumn("user_id", "text", required)
      .addColumn("hash", "text", (column) => column.notNull().unique())
      .addColumn("expires_at", "bigint", required)
      .addPrimaryKeyConstraint("pairing_codes_key", ["installation", "user_id"]),
    ofChannel("enrollments")
      .addColumn("id", "text", key)
      .addColumn("user_id", "text", required)
      .addColumn("endpoint", "text", required)
      .addColumn("sealed", "text", required)
      .addUniqueConstraint("enrollments_endpoint", ["installation", "user_id", "endpoint"]),

    ofChannel("events")
      .addColumn("event_id", "text", required)
      .addColumn("conversation", "text", required)
      .addColumn("at", "bigint", required)
      .addPrimaryKeyConstraint("events_key", ["installation", "event_id"]),
    schema.createIndex("events_at").on("events").column("at"),
    ofChannel("fragments")
      .addColumn("id", "text", key)
      .addColumn("batch", "text", required)
      .addColumn("source", "text", required)
      .addColumn("content", "text", required)
      .addColumn("due_at", "bigint", required),
    schema
      .createTable("files")
      .addColumn("owner", "text", required)
      .addColumn("position", "integer", required)
      .addColumn("info", "text", required)
      .addColumn("content", engine.bytes, required)
      .addPrimaryKeyConstraint("files_key", ["owner", "position"]),

    ofChannel("conversations")
      .addColumn("id", "text", key)
      .addColumn("owner", "text")
      .addColumn("thread", "text", required)
      .addColumn("origin", "text", required)
      .addColumn("active_at", "bigint", required),
    schema.createIndex("conversations_owner").on("conversations").column("owner"),
    // No foreign key: what was said outlasts its conversation and its channel.
    engine
      .withSerialId(schema.createTable("history"))
      .addColumn("extension_id", "text", required)
      .addColumn("installation", "text", required)
      .addColumn("thread", "text", required)
      .addColumn("user_id", "text", required)
      .addColumn("content", "text", required)
      .addColumn("at", "bigint", required),
    schema.createIndex("history_at").on("history").column("at"),
    schema.createIndex("history_thread").on("history").columns(["thread", "id"]),
    engine
      .withSerialId(ofChannel("turns"))
      .addColumn("run", "text", (column) => column.notNull().unique())
      .addColumn("conversation", "text", required)
      .addColumn("user_id", "text", required)
      .addColumn("content", "text", required)
      .addColumn("holder", "text")
      .addColumn("due_at", "bigint", required)
      .addColumn("attempts", "integer", required)
      .addColumn("acted", "integer", required)
      .addColumn("stopped", "integer", required),
    schema.createIndex("turns_conversation").on("turns").columns(["conversation", "id"]),
    ofChannel("gates")
      .addColumn("ref", "text", key)
      .addColumn("waits_for", "text", required)
      .addColumn("fingerprint", "text", (column) => column.notNull().unique())
      .addColumn("conversation", "text", required)
      .addColumn("user_id", "text", required)
      .addColumn("content", "text", required)
      .addColumn("expires_at", "bigint", required),

    // No foreign key: what was never delivered stays on show when its channel is gone.
    engine
      .withSerialId(schema.createTable("outbox"))
      .addColumn("ref", "text", (column) => column.notNull().unique())
      .addColumn("extension_id", "text", required)
      .addColumn("installation", "text", required)
      .addColumn("user_id", "text")
      .addColumn("lane", "text", required)
      .addColumn("sealed", "text", required)
      .addColumn("is_final", "integer", required)
      .addColumn("revision", "integer", required)
      .addColumn("urgent", "integer", required)
      .addColumn("published", "integer", required)
      .addColumn("state", "text", required)
      .addColumn("progress", "text", required)
      .addColumn("attempts", "integer", required)
      .addColumn("reason", "text")
      .addColumn("holder", "text")
      .addColumn("due_at", "bigint", required)
      .addColumn("created_at", "bigint", required),
    schema.createIndex("outbox_lanes").on("outbox").columns(["state", "lane", "id"]),
    schema.createIndex("outbox_age").on("outbox").columns(["state", "created_at"]),
  ];
  for (const statement of statements) await statement.execute();
}
