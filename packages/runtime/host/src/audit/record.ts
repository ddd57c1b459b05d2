import type { NewAuditEntry, Queries } from "@mortise/store/internal";
import type { JsonObject } from "@mortise/surfaces";
import type { AuditContents } from "./contents.js";

export interface AuditEvent {
  readonly action: string;
  readonly subject: string;
  readonly user?: string;
  readonly outcome?: string;
  readonly client?: string;
  readonly session?: string;
  readonly rule?: string;
  readonly detail?: JsonObject;
  readonly contents?: AuditContents;
}

/** Adds an audit entry. Pass the transaction that makes the change, so that both commit together. */
export function record(queries: Queries, event: AuditEvent): Promise<number> {
  return queries.audit.append(toStoredEntry(event, Date.now()));
}

export function toStoredEntry(event: AuditEvent, at: number): NewAuditEntry {
  const { action, subject, user = null, outcome = "ok", detail = {} } = event;
  const { client, session, rule, contents } = event;
  return { at, user, action, subject, outcome, client, session, rule, detail, contents };
}
