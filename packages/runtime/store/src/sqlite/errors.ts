import { MortiseError } from "@mortise/surfaces";

/** SQLite's primary result codes. */
const SQLITE = { BUSY: 5, READONLY: 8, IOERR: 10, CORRUPT: 11, FULL: 13, NOTADB: 26 };

const CAUSES = [
  [SQLITE.BUSY, "store_unavailable", "is locked by another process. Try again when it is done"],
  [SQLITE.FULL, "store_unavailable", "cannot grow: its disk is full. Free some space"],
  [SQLITE.READONLY, "store_unavailable", "is read-only. Make it and its folder writable"],
  [SQLITE.IOERR, "store_unavailable", "cannot be read or written. Check its disk"],
  [SQLITE.NOTADB, "store_damaged", "is not a database. Restore it from a backup, or move it away"],
  [SQLITE.CORRUPT, "store_damaged", "is damaged. Restore it from a backup"],
] as const;

// libsql has no name for some extended codes. The low byte of each is its primary code.
function hasCode(error: unknown, family: number): boolean {
  return error instanceof Error && "rawCode" in error && (Number(error.rawCode) & 0xff) === family;
}

export function isBusy(error: unknown): boolean {
  return hasCode(error, SQLITE.BUSY);
}

/** Turns the failures that an operator can mend into advice. */
export function explain(cause: unknown, path: string): unknown {
  const known = CAUSES.find(([family]) => hasCode(cause, family));
  return known ? new MortiseError(known[1], `${path} ${known[2]}.`, { cause }) : cause;
}
