import type { Selectable } from "kysely";
import type { JsonObject } from "@mortise/surfaces";
import { prepared } from "../prepared.js";
import type { Tables } from "../tables.js";
import { atomically } from "../transactions.js";
import { deleteRows, updateRows } from "../rows.js";
import { TableQueries } from "./table-queries.js";

/** Why a call asks, and what the answer "always" would do. */
export interface Question {
  /** Absent if the tool is simply set to ask. The embedder's check counts as a rule. */
  readonly cause?: "rule" | "guard";
  /** The cause in words, for the user. */
  readonly reason?: string;
  /** The name of the rule that makes the call ask. */
  readonly rule?: string;
  /** Absent if no setting of the user's would let this call run without asking. */
  readonly always?: {
    /** Absent if the tool is already allowed, and only its destinations are new. */
    readonly setting?: "allow" | "trust";
    readonly destinations: readonly string[];
  };
}

/** A request to approve one specific call. */
export interface StoredApproval {
  readonly id: string;
  readonly user: string;
  readonly extension: string;
  readonly tool: string;
  /** The client that made the call. Format 1 did not record it. */
  readonly client?: string;
  /**
   * A hash of the user, client, accounts, tool, input and package, which matches a repeated call to
   * its approval.
   */
  readonly fingerprint: string;
  /** What the approver is shown. It is stored sealed. */
  readonly call: {
    readonly input: JsonObject;
    readonly accounts: readonly string[];
    readonly session?: string;
    /** Format 1 stored none. */
    readonly question?: Question;
  };
  readonly createdAt: number;
  readonly expiresAt: number;
}

type State = Tables["approvals"]["state"];

type Filter = Partial<Pick<Tables["approvals"], "id" | "user_id" | "tool" | "client" | "state">>;

const selectState = prepared((db, { fingerprint, now }: { fingerprint: string; now: number }) =>
  db
    .selectFrom("approvals")
    .select("state")
    .where("fingerprint", "=", fingerprint)
    .where("expires_at", ">", now),
);

/** Approvals that are pending, denied, or granted and not yet used. */
export class ApprovalQueries extends TableQueries {
  /** Stores the request, or returns the one with the same fingerprint that is still open. */
  request(approval: StoredApproval): Promise<StoredApproval> {
    return atomically(this.db, async (db) => {
      const { id, user, extension, tool, client, fingerprint, call, createdAt, expiresAt } =
        approval;
      const key = { id, user_id: user, tool, fingerprint };
      await db
        .deleteFrom("approvals")
        .where((row) =>
          row.or([row("expires_at", "<=", createdAt), row.and({ fingerprint, state: "reported" })]),
        )
        .execute();
      const row = await db
        .insertInto("approvals")
        .values({
          ...key,
          extension_id: extension,
          client,
          state: "pending",
          sealed: await this.vault.seal(db, "approvals", key, call),
          created_at: createdAt,
          expires_at: expiresAt,
        })
        // This no-op update returns the existing row, which a second statement could find already
        // used.
        .onConflict((conflict) => conflict.column("fingerprint").doUpdateSet({ fingerprint }))
        .returningAll()
        .executeTakeFirstOrThrow();
      return this.#open(row);
    });
  }

  /** Oldest first. */
  async pending(now: number, only: { id?: string; user?: string } = {}): Promise<StoredApproval[]> {
    let query = this.db
      .selectFrom("approvals")
      .selectAll()
      .where("state", "=", "pending")
      .where("expires_at", ">", now)
      .orderBy("created_at");
    if (only.id !== undefined) query = query.where("id", "=", only.id);
    if (only.user !== undefined) query = query.where("user_id", "=", only.user);
    return Promise.all((await query.execute()).map((row) => this.#open(row)));
  }

  /** The state of the unexpired request with this fingerprint, if there is one. */
  async state(fingerprint: string, now: number): Promise<State | undefined> {
    return (await selectState(this.db, { fingerprint, now })).rows[0]?.state;
  }

  /** Resolves to false if someone else decided first. */
  grant(id: string, by: string, expiresAt: number): Promise<boolean> {
    return this.#decide(id, { state: "granted", decided_by: by, expires_at: expiresAt });
  }

  /** Resolves to false if someone else decided first. `isReported` means that the client knows. */
  deny(id: string, by: string, expiresAt: number, isReported: boolean): Promise<boolean> {
    const state = isReported ? "reported" : "denied";
    return this.#decide(id, { state, decided_by: by, expires_at: expiresAt });
  }

  /** Notes that the client has been told of a denial. */
  async markReported(fingerprint: string): Promise<void> {
    await updateRows(this.db, "approvals", { fingerprint, state: "denied" }, { state: "reported" });
  }

  /** Consumes a granted approval, and resolves to who granted it. Only one caller can succeed. */
  async spend(fingerprint: string, now: number): Promise<string | undefined> {
    const row = await this.db
      .deleteFrom("approvals")
      .where((approval) => approval.and({ fingerprint, state: "granted" }))
      .where("expires_at", ">", now)
      .returning("decided_by")
      .executeTakeFirst();
    return row?.decided_by ?? undefined;
  }

  async delete(only: Filter): Promise<void> {
    await deleteRows(this.db, "approvals", only);
  }

  /** Cancels an extension's approvals: one user's, or everyone's. */
  async cancel(extension: string, user?: string): Promise<void> {
    await deleteRows(this.db, "approvals", { extension_id: extension, user_id: user });
  }

  async #decide(
    id: string,
    decision: Pick<Tables["approvals"], "state" | "decided_by" | "expires_at">,
  ): Promise<boolean> {
    return (await updateRows(this.db, "approvals", { id, state: "pending" }, decision)) > 0;
  }

  async #open(row: Selectable<Tables["approvals"]>): Promise<StoredApproval> {
    return {
      id: row.id,
      user: row.user_id,
      extension: row.extension_id,
      tool: row.tool,
      client: row.client ?? undefined,
      fingerprint: row.fingerprint,
      call: await this.vault.open("approvals", row),
      createdAt: row.created_at,
      expiresAt: row.expires_at,
    };
  }
}
