import type { Store } from "@mortise/store";
import { MortiseError, type JsonObject } from "@mortise/surfaces";
import type { Context } from "../context.js";

/** One thing that happened. No entry holds a secret, or a call's input or output. */
export interface AuditEntry {
  readonly id: number;
  readonly at: Date;
  /** Absent for what the operator did to the whole host. */
  readonly user: string | undefined;
  /** Such as `call`, `install`, `upgrade`, `remove`, `configure`, `connect` or `approve`. */
  readonly action: string;
  /** The tool, extension, vendor or token concerned. */
  readonly subject: string;
  /** `ok`, an error's code, or `started` for a write whose end was never recorded. */
  readonly outcome: string;
  readonly detail: JsonObject;
}

/** Which entries to list. */
export interface AuditQuery {
  readonly user?: string;
  readonly action?: string;
  /** An extension's id also matches its tools. */
  readonly subject?: string;
  /** Lists entries older than the one with this id. */
  readonly before?: number;
  /** 100 by default. */
  readonly limit?: number;
}

/** The trail of calls, refusals and changes. */
export interface Audit {
  /** Newest first. */
  list(query?: AuditQuery): Promise<AuditEntry[]>;
}

export function createAudit({ store }: Context): Audit {
  return {
    async list({ limit = 100, ...filter } = {}) {
      if (!Number.isSafeInteger(limit) || limit < 1) {
        throw new MortiseError("invalid_value", "The limit must be a whole number, 1 or more.");
      }
      const entries = await store.audit.list({ ...filter, limit });
      return entries.map((entry) => ({
        ...entry,
        at: new Date(entry.at),
        user: entry.user ?? undefined,
      }));
    },
  };
}

interface Event extends Pick<AuditEntry, "action" | "subject"> {
  readonly user?: string;
  readonly outcome?: string;
  readonly detail?: JsonObject;
}

/** Pass the transaction that makes the change, so that neither is stored without the other. */
export function record(store: Store, event: Event): Promise<number> {
  const { user = null, outcome = "ok", detail = {}, action, subject } = event;
  return store.audit.append({ at: Date.now(), user, action, subject, outcome, detail });
}
