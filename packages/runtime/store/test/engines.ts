import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Kysely } from "kysely";
import { onTestFinished } from "vitest";
import { SqliteConnection } from "../src/sqlite/connection.js";
import { sqliteDialect } from "../src/sqlite/dialect.js";
import { sqlite } from "../src/sqlite/index.js";
import type { Store } from "../src/store.js";
import type { Database } from "../src/tables.js";

/** An empty place for one store, which is gone when the test ends. */
export interface Place {
  /** The engine's subpath, and the name of the function that it exports. */
  readonly engine: string;
  /** That function's first argument. */
  readonly address: string;
  open(options?: { key?: string }): Promise<Store>;
  /** A connection that goes around the store, as someone with access to the database has. */
  direct(): Database;
  /** All that the database has written, logs included. */
  bytes(): Buffer;
}

/** The shared tests run once for each of these. */
export const engines: { name: string; place: () => Place }[] = [
  { name: "SQLite", place: () => sqlitePlace() },
];

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "mortise-store-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function sqlitePlace(folder = join(scratchFolder(), "home")) {
  const databaseFile = join(folder, "mortise.db");
  return {
    engine: "sqlite",
    address: folder,
    databaseFile,
    keyFile: join(folder, "mortise.key"),
    async open(options?: { key?: string }) {
      const store = await sqlite(folder, options).open();
      onTestFinished(() => store.close());
      return store;
    },
    direct() {
      const db: Database = new Kysely({
        dialect: sqliteDialect(new SqliteConnection(databaseFile)),
      });
      onTestFinished(() => db.destroy());
      return db;
    },
    bytes() {
      const names = readdirSync(folder).filter((name) => name.startsWith("mortise.db"));
      return Buffer.concat(names.map((name) => readFileSync(join(folder, name))));
    },
  };
}
