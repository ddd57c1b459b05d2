import type { StoredAuditEntry } from "@mortise/store/internal";
import { isJsonList, isJsonObject, type Json, type JsonObject } from "@mortise/surfaces";
import type { AuditContents } from "./contents.js";

/** One thing that happened. No entry holds a secret of the host's. */
export interface AuditEntry {
  /** Increases with each entry. Pass it as `before` to get the next page. */
  readonly id: number;
  /** When it was recorded. */
  readonly at: Date;
  /** Absent for what the operator did to the whole host. */
  readonly user: string | undefined;
  /** Such as `call`, `install`, `upgrade`, `remove`, `configure`, `connect` or `approve`. */
  readonly action: string;
  /** The tool, extension, vendor or token concerned. */
  readonly subject: string;
  /** `ok`, an error's code, or `started` for a call whose end was never recorded. */
  readonly outcome: string;
  /** The program or device that made the call, such as `token:<id>`. */
  readonly client?: string | undefined;
  /** The session that the call belongs to. */
  readonly session?: string | undefined;
  /** The name of the rule that decided the call. */
  readonly rule?: string | undefined;
  /** Why the call ran, asked or was refused. */
  readonly reason?: string | undefined;
  /** The call's arguments, cut to 16 KiB. Treat them as a stranger's text. */
  readonly input?: Json | undefined;
  /** Where the call went. For an approval, the destinations that "always" remembered. */
  readonly destinations?: readonly string[] | undefined;
  /** The call's result, cut to 16 KiB, if the policy says to record results. */
  readonly result?: Json | undefined;
  /** More about it. The keys depend on the action. */
  readonly detail: JsonObject;
}

export function toAuditEntry({ contents = {}, detail, ...stored }: StoredAuditEntry): AuditEntry {
  const { paths = [], ...sealed } = contents as AuditContents;
  const requests = isJsonList(detail.requests)
    ? detail.requests.filter(isJsonObject).map((one, index) => ({ ...one, path: paths[index] }))
    : undefined;
  return {
    ...stored,
    at: new Date(stored.at),
    user: stored.user ?? undefined,
    client: stored.client ?? undefined,
    session: stored.session ?? undefined,
    rule: stored.rule ?? undefined,
    ...sealed,
    detail: requests ? { ...detail, requests } : detail,
  };
}

/** Whether any text or number in an entry holds this text, in any letter case. */
export function mentions({ id: _id, at: _at, ...entry }: AuditEntry, wanted: string): boolean {
  const lowerCase = wanted.toLowerCase();
  const holds = (value: unknown): boolean => {
    if (typeof value === "object" && value !== null) return Object.values(value).some(holds);
    const isText = typeof value === "string" || typeof value === "number";
    return isText && String(value).toLowerCase().includes(lowerCase);
  };
  return holds(entry);
}
