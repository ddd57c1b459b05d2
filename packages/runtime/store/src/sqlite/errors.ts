import { MortiseError } from "@mortise/surfaces";

const CAUSES = [
  ["SQLITE_BUSY", "store_unavailable", "is locked by another process. Try again when it is done"],
  ["SQLITE_FULL", "store_unavailable", "cannot grow: its disk is full. Free some space"],
  ["SQLITE_READONLY", "store_unavailable", "is read-only. Make it and its folder writable"],
  ["SQLITE_IOERR", "store_unavailable", "cannot be read or written. Check its disk"],
  [
    "SQLITE_NOTADB",
    "store_damaged",
    "is not a database. Restore it from a backup, or move it away",
  ],
  ["SQLITE_CORRUPT", "store_damaged", "is damaged. Restore it from a backup"],
] as const;

function hasCode(error: unknown, family: string): boolean {
  return error instanceof Error && "code" in error && String(error.code).startsWith(family);
}

export function isBusy(error: unknown): boolean {
  return hasCode(error, "SQLITE_BUSY");
}

/** Turns the failures that an operator can mend into advice. */
export function explain(cause: unknown, path: string): unknown {
  const known = CAUSES.find(([family]) => hasCode(cause, family));
  return known ? new MortiseError(known[1], `${path} ${known[2]}.`, { cause }) : cause;
}
