import { printable, printableJson, type Json } from "@mortise/surfaces";
import type { AuditEntry } from "./entry.js";

const COLUMNS = [
  "id",
  "at",
  "user",
  "client",
  "session",
  "action",
  "subject",
  "outcome",
  "rule",
  "reason",
  "destinations",
  "input",
  "result",
  "detail",
] as const satisfies readonly (keyof AuditEntry)[];

/**
 * Writes entries as JSON Lines, or as CSV in which no cell is a formula. For each page after the
 * first, pass `header: false`.
 */
export async function formatAuditEntries(
  entries: readonly AuditEntry[],
  { format, header = true }: { readonly format: "jsonl" | "csv"; readonly header?: boolean },
): Promise<string> {
  if (format === "jsonl") return entries.map((entry) => `${printableJson(entry)}\n`).join("");
  const { stringify } = await import("csv-stringify/sync");
  const rows = entries.map((entry) => COLUMNS.map((column) => toCell(entry[column])));
  // Excel reads a file as UTF-8 only if it starts with a byte order mark.
  return stringify(header ? [COLUMNS, ...rows] : rows, {
    bom: header,
    escape_formulas: true,
    record_delimiter: "windows",
  });
}

function toCell(value: Json | Date | undefined): string {
  if (value === undefined) return "";
  if (value instanceof Date) return value.toISOString();
  const text = typeof value === "string" ? printable(value) : printableJson(value);
  // A spreadsheet may trim a cell, and in many countries it also splits a line at each semicolon.
  return text.replaceAll(/(^ +|; {0,16}"?)(?=[=+@-])/g, "$1'");
}
