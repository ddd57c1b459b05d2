import { isJsonList, isJsonObject, type Json, type JsonObject } from "@mortise/surfaces";

/** Writes a manifest: its own keys, and then each table under its heading. */
export function manifestText(own: JsonObject, tables: Record<string, JsonObject>): string {
  const sections = Object.entries(tables).map(([name, table]) => [`[${name}]`, ...pairs(table)]);
  return `${[pairs(own), ...sections].map((lines) => lines.join("\n")).join("\n\n")}\n`;
}

function pairs(table: JsonObject): string[] {
  return Object.entries(table).flatMap(([key, value]) =>
    value === undefined ? [] : `${/^[\w-]+$/.test(key) ? key : inline(key)} = ${inline(value)}`,
  );
}

function inline(value: Json): string {
  if (isJsonList(value)) return `[${value.map(inline).join(", ")}]`;
  if (isJsonObject(value)) return `{ ${pairs(value).join(", ")} }`;
  // JSON's strings are TOML's, but for this one control character.
  return JSON.stringify(value).replaceAll("\x7f", "\\u007f");
}
