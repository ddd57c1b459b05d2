import { SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from "kysely";
import type { Dialect, Driver } from "kysely";
import type { SqliteConnection } from "./connection.js";

const PRAGMAS = [
  "journal_mode = wal",
  // An acknowledged write survives a power cut.
  "synchronous = full",
  "foreign_keys = on",
  "secure_delete = fast",
];

/** Kysely's own SQLite driver starts transactions without the write lock, and so cannot share. */
export function sqliteDialect(connection: SqliteConnection): Dialect {
  const driver: Driver = {
    async init() {
      for (const pragma of PRAGMAS) await connection.exec(`pragma ${pragma}`);
    },
    ...takingTurns(connection),
    beginTransaction: () => connection.exec("begin immediate"),
    commitTransaction: () => connection.exec("commit"),
    async rollbackTransaction() {
      // After some failures, such as a full disk, SQLite has rolled back already.
      if (connection.inTransaction) await connection.exec("rollback");
    },
    async destroy() {
      connection.close();
    },
  };
  return {
    createDriver: () => driver,
    createAdapter: () => new SqliteAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}

function takingTurns(
  connection: SqliteConnection,
): Pick<Driver, "acquireConnection" | "releaseConnection"> {
  const waiting: (() => void)[] = [];
  let taken = false;
  return {
    async acquireConnection() {
      if (taken) await new Promise<void>((resolve) => waiting.push(resolve));
      taken = true;
      return connection;
    },
    async releaseConnection() {
      const next = waiting.shift();
      if (next) next();
      else taken = false;
    },
  };
}
