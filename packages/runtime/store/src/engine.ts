import type { ColumnDataType, CreateTableBuilder, Dialect, RawBuilder } from "kysely";
import type { KeySource } from "./sealing/keys.js";
import type { Database } from "./tables.js";

/** The little that differs between databases. Migrations and queries are shared. */
export interface Engine {
  readonly dialect: Dialect;
  readonly keys: KeySource;
  /** Names the store in messages. */
  readonly location: string;
  readonly bytes: ColumnDataType;
  /** Text that sorts by its UTF-8 bytes. */
  readonly sortedText: RawBuilder<unknown>;
  hasTable(db: Database, name: string): Promise<boolean>;
  /** Adds an `id` column that counts up. */
  withSerialId(table: CreateTableBuilder<string>): CreateTableBuilder<string, "id">;
}
