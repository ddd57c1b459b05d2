import type { StoredPolicies } from "@mortise/store/internal";
import { isJsonList, isJsonObject, type Json } from "@mortise/surfaces";
import { cut, KIB, withoutPassword } from "../base/text.js";

const MAX_VALUE_BYTES = 16 * KIB;
/** The limits on a large value's strings in bytes and its lists in items, in the order in which they are tried. */
const LIMITS = [Infinity, 4 * KIB, KIB, 256, 64, 16];
const SECRET_NAME =
  /(pass(word|wd|phrase)|secret|(api|private|access|secret)[_-]?key|(?<!(page|next|sync|continuation)[_-]?)token|authorization|credentials?)$/i;

/** The parts of an audit entry that hold users' data, and so are stored sealed. */
export type AuditContents = {
  readonly input?: Json | undefined;
  readonly destinations?: readonly string[] | undefined;
  /** The path of each request in the entry's `detail.requests`. */
  readonly paths?: readonly string[] | undefined;
  readonly reason?: string | undefined;
  readonly result?: Json | undefined;
};

export interface AuditSettings {
  readonly inputs: boolean;
  readonly results: boolean;
}

export function getAuditSettings({ passed, applied }: StoredPolicies): AuditSettings {
  return {
    inputs: passed.audit?.inputs ?? applied.audit?.inputs ?? true,
    results: passed.audit?.results ?? applied.audit?.results ?? false,
  };
}

/**
 * Prepares an input or a result from which the host's own secrets are already gone. It hides the
 * fields that are named like secrets, and shortens long strings and lists before it cuts any field.
 */
export function toAuditValue(value: Json): Json {
  let text = "";
  for (const limit of LIMITS) {
    const shortened = shorten(value, limit);
    text = JSON.stringify(shortened);
    if (Buffer.byteLength(text) <= MAX_VALUE_BYTES) return shortened;
  }
  return `${cut(text, MAX_VALUE_BYTES)}… (cut)`;
}

function shorten(value: Json, limit: number): Json {
  if (isJsonList(value)) {
    const rest = value.length > limit ? [`… (cut from ${value.length} items)`] : [];
    return [...value.slice(0, limit).map((item) => shorten(item, limit)), ...rest];
  }
  if (isJsonObject(value)) {
    const entries = Object.entries(value).map(([key, inner = null]): [string, Json] => [
      key,
      typeof inner !== "boolean" && SECRET_NAME.test(key) ? "[hidden]" : shorten(inner, limit),
    ]);
    return Object.fromEntries(entries);
  }
  if (typeof value !== "string") return value;
  const [text, bytes] = [withoutPassword(value), Buffer.byteLength(value)];
  // A string as short as an address is never cut.
  return bytes <= Math.max(limit, 64)
    ? text
    : `${cut(text, Math.max(limit, 64))}… (cut from ${bytes} bytes)`;
}

/** The texts that `toAuditValue` hides, in lower case. */
export function listHiddenTexts(value: Json | undefined): string[] {
  if (isJsonList(value)) return value.flatMap(listHiddenTexts);
  if (!isJsonObject(value)) return [];
  return Object.entries(value).flatMap(([key, inner = null]) =>
    SECRET_NAME.test(key) ? JSON.stringify(inner).toLowerCase() : listHiddenTexts(inner),
  );
}
