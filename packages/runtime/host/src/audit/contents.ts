import type { StoredPolicies } from "@mortise/store/internal";
import { isJsonList, isJsonObject, type Json } from "@mortise/surfaces";
import { cut, KIB } from "../base/text.js";

const MAX_VALUE_BYTES = 16 * KIB;
/** The lengths to which a large value's strings are cut, in the order in which they are tried. */
const STRING_BYTES = [Infinity, 4 * KIB, KIB, 256, 64];
const SECRET_NAME =
  /(pass(word|wd|phrase)|secret|(api|private|access|secret)[_-]?key|(^|access|refresh|auth|api|bearer|session)[_-]?token|authorization|credentials?)$/i;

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
 * fields that are named like secrets, and shortens long strings first, so that every field stays.
 */
export function toAuditValue(value: Json): Json {
  let text = "";
  for (const limit of STRING_BYTES) {
    const shortened = shorten(value, limit);
    text = JSON.stringify(shortened);
    if (Buffer.byteLength(text) <= MAX_VALUE_BYTES) return shortened;
  }
  return `${cut(text, MAX_VALUE_BYTES)}… (cut)`;
}

function shorten(value: Json, limit: number): Json {
  if (isJsonList(value)) return value.map((item) => shorten(item, limit));
  if (isJsonObject(value)) {
    const entries = Object.entries(value).map(([key, inner = null]): [string, Json] => [
      key,
      typeof inner !== "boolean" && SECRET_NAME.test(key) ? "[hidden]" : shorten(inner, limit),
    ]);
    return Object.fromEntries(entries);
  }
  if (typeof value !== "string" || Buffer.byteLength(value) <= limit) return value;
  return `${cut(value, limit)}… (cut from ${Buffer.byteLength(value)} bytes)`;
}
