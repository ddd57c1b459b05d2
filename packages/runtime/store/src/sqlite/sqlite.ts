import { accessSync, closeSync, constants, mkdirSync, openSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { sql } from "kysely";
import { MortiseError } from "@mortise/surfaces";
import type { Engine } from "../engine.js";
import { keyFile } from "../sealing/key-file.js";
import { givenKey, type KeySource } from "../sealing/keys.js";
import { Store, type StoreSource } from "../store.js";
import { SqliteConnection } from "./connection.js";
import { sqliteDialect } from "./dialect.js";

/** Options for {@link sqlite}. */
export interface SqliteOptions {
  /**
   * The key that seals secrets: 32 bytes in base64 or hex. Defaults to `MORTISE_KEY`, and without
   * that to a key file that is generated beside the database.
   */
  readonly key?: string;
}

/** Keeps a host's state in a folder, which is made if need be. Several processes may share it. */
export function sqlite(folder: string, options: SqliteOptions = {}): StoreSource {
  const home = resolve(folder);
  return { open: async () => Store.open(sqliteEngine(home, options)) };
}

function sqliteEngine(home: string, options: SqliteOptions): Engine {
  const location = join(home, "mortise.db");
  return {
    location,
    dialect: sqliteDialect(connect(home, location)),
    keys: keySource(home, options),
    bytes: "blob",
    sortedText: sql`text`,
    async hasTable(db, name) {
      const { rows } = await sql`select 1 from sqlite_schema where name = ${name}`.execute(db);
      return rows.length > 0;
    },
    // Without AUTOINCREMENT, SQLite gives the id of a deleted last row to the next one.
    withSerialId: (table) =>
      table.addColumn("id", "integer", (id) => id.primaryKey().autoIncrement()),
  };
}

function connect(home: string, path: string): SqliteConnection {
  try {
    mkdirSync(home, { recursive: true, mode: 0o700 });
    // Only a new file is opened here: closing one drops every lock that the process has on it.
    if (!statSync(path, { throwIfNoEntry: false })) closeSync(openSync(path, "a", 0o600));
    // SQLite would open a read-only file, and fail only at the first write.
    accessSync(path, constants.W_OK);
    return new SqliteConnection(path);
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new MortiseError(
      "store_unavailable",
      `Cannot keep a store in ${home} (${reason}). Make the folder and its files writable, or choose another.`,
      { cause },
    );
  }
}

function keySource(home: string, { key }: SqliteOptions): KeySource {
  if (key !== undefined) return givenKey(key, 'The "key" option');
  const { MORTISE_KEY } = process.env;
  return MORTISE_KEY ? givenKey(MORTISE_KEY, "MORTISE_KEY") : keyFile(join(home, "mortise.key"));
}
