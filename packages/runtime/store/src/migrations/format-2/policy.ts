import { sql } from "kysely";
import type { Database } from "../../tables.js";
import { key, partOf, required } from "../columns.js";

/** Adds the rules, what the guard remembers, and the parts of an audit entry that describe a call. */
export async function policyAndGuard(db: Database): Promise<void> {
  const { schema } = db;
  const statements = [
    schema
      .createTable("policies")
      .addColumn("origin", "text", key)
      .addColumn("content", "text", required),
    schema
      .createTable("rule_calls")
      .addColumn("user_id", "text", required)
      .addColumn("rule", "text", required)
      .addColumn("at", "bigint", required)
      .addColumn("expires_at", "bigint", required),
    schema.createIndex("rule_calls_key").on("rule_calls").columns(["user_id", "rule", "at"]),
    schema
      .createTable("exposed_sessions")
      .addColumn("user_id", "text", required)
      .addColumn("session", "text", required)
      .addColumn("exposed_by", "text", required)
      .addColumn("active_at", "bigint", required)
      .addPrimaryKeyConstraint("exposed_sessions_key", ["user_id", "session", "exposed_by"]),
    schema
      .createTable("known_destinations")
      .addColumn("user_id", "text", required)
      .addColumn("extension_id", "text", partOf("extensions.id"))
      .addColumn("hash", "text", required)
      .addColumn("sealed", "text", required)
      .addPrimaryKeyConstraint("known_destinations_key", ["user_id", "extension_id", "hash"]),
    schema.alterTable("tokens").addColumn("session", "text"),
    schema.alterTable("tokens").addColumn("session_used_at", "bigint"),
    ...["client", "session", "rule", "sealed"].map((name) =>
      schema.alterTable("audit").addColumn(name, "text"),
    ),
    // Format 1 did not record what a session had read, so its values and chats count as exposed.
    schema.alterTable("state").addColumn("exposed", "integer", (one) => one.notNull().defaultTo(1)),
    db
      .insertInto("exposed_sessions")
      .columns(["user_id", "session", "exposed_by", "active_at"])
      .expression(
        sql`select user_id, 'chat:' || thread, 'earlier in this chat', max(at)
          from history group by user_id, thread`,
      ),
  ];
  for (const statement of statements) await statement.execute();
}
