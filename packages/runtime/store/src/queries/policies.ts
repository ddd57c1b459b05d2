import type { Policy } from "@mortise/policy";
import { sql } from "kysely";
import { prepared } from "../prepared.js";
import { upsertRow } from "../rows.js";
import { TableQueries } from "./table-queries.js";

/** The policy that the operator applied, and the one that an embedder passed to `createHost`. */
export type StoredPolicies = Readonly<Record<"applied" | "passed", Policy>>;

/** One user's calls under one rule that counts them. */
export interface RuleCounter {
  readonly user: string;
  readonly rule: string;
  /** How far back the rule counts. */
  readonly perMs: number;
}

const count = prepared((db, key: { user: string; rule: string; since: number }) =>
  db
    .selectFrom("rule_calls")
    .select((row) => row.fn.countAll<number>().as("count"))
    .where((row) => row.and({ user_id: key.user, rule: key.rule }))
    .where("at", ">", key.since),
);

const TABLES_WITH_USERS = ["members", "accounts", "tokens", "pairings", "permissions", "audit"];

export class PolicyQueries extends TableQueries {
  async get(): Promise<StoredPolicies> {
    const rows = await this.db.selectFrom("policies").selectAll().execute();
    const read = (name: keyof StoredPolicies): Policy =>
      JSON.parse(rows.find(({ origin }) => origin === name)?.content ?? "{}") as Policy;
    return { applied: read("applied"), passed: read("passed") };
  }

  async put(origin: keyof StoredPolicies, policy: Policy): Promise<void> {
    await upsertRow(this.db, "policies", { origin }, { content: JSON.stringify(policy) });
  }

  async countCalls({ user, rule, perMs }: RuleCounter, now: number): Promise<number> {
    const since = this.clock.toStored(now) - perMs;
    return (await count(this.db, { user, rule, since })).rows[0]?.count ?? 0;
  }

  async addCall({ user, rule, perMs }: RuleCounter, now: number): Promise<void> {
    const at = this.clock.toStored(now);
    await this.db
      .insertInto("rule_calls")
      .values({ user_id: user, rule, at, expires_at: at + perMs })
      .execute();
  }

  async forgetExpiredCalls(now: number): Promise<void> {
    const time = this.clock.toStored(now);
    await this.db.deleteFrom("rule_calls").where("expires_at", "<=", time).execute();
  }

  /** Every user who has an extension, an account, a token, a pairing, a setting or an audit entry. */
  async listKnownUsers(): Promise<string[]> {
    const selects = TABLES_WITH_USERS.map(
      (table) => sql`select user_id from ${sql.table(table)} where user_id is not null`,
    );
    const { rows } = await sql<{ user_id: string }>`${sql.join(selects, sql` union `)}`.execute(
      this.db,
    );
    return rows.map(({ user_id }) => user_id);
  }
}
