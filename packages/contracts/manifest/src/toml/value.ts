/** A TOML value. An integer is a `bigint` only when no `number` holds it exactly. */
export type TomlValue = string | number | bigint | boolean | Date | TomlValue[] | TomlTable;

/** A table. It has no prototype, so any key is safe to read and write. */
export interface TomlTable {
  [key: string]: TomlValue | undefined;
}

export function isTable(value: unknown): value is TomlTable {
  if (typeof value !== "object" || value === null) return false;
  return !Array.isArray(value) && !(value instanceof Date);
}

export function newTable(from?: TomlTable): TomlTable {
  return Object.assign(Object.create(null) as TomlTable, from);
}
