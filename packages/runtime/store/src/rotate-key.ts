import { sql } from "kysely";
import { MortiseError } from "@mortise/surfaces";
import type { Engine } from "./engine.js";
import type { Database } from "./tables.js";
import { alone } from "./transactions.js";
import { generateKey, parseKey, type Key } from "./sealing/keys.js";
import { SEALED_TABLES, type SealedTable, type Vault } from "./sealing/vault.js";

type SealedRow = Record<(typeof SEALED_TABLES)[SealedTable][number] | "sealed", string>;

/** An audit entry is found by its id, which is not known yet when the entry is sealed. */
const SAME_AUDIT_ENTRY = sql`audit.id = cast(page.id as bigint)`;

interface Sealer {
  readonly engine: Engine;
  readonly vault: Vault;
}

const PAGE_ROWS = 100;

/**
 * Rotates the key. The file holds both keys during the transaction that reseals every row, and the
 * old key is removed afterwards, so a crash at any point leaves the right key in the file.
 */
export async function rotateKey(db: Database, sealer: Sealer, given?: string): Promise<string> {
  const { vault } = sealer;
  const { source } = vault;
  if (given === undefined && !source.save) {
    throw new MortiseError(
      "key_required",
      `${source.location} holds the store's key, and Mortise cannot change it. Supply the new key, then put it there.`,
    );
  }
  const next = given === undefined ? generateKey() : parseKey(given, "The new key");

  await alone(db, async (transaction) => {
    await source.save?.([await vault.currentKey(transaction), next]);
    await resealAll(transaction, sealer, next);
  });
  // Read the key again under the lock, since another rotation may have happened meanwhile.
  await alone(db, async (transaction) => source.save?.([await vault.currentKey(transaction)]));
  return next.id;
}

/** `db` must be an `alone` transaction, so that rows can safely be resealed a page at a time. */
export async function resealAll(db: Database, { engine, vault }: Sealer, key: Key): Promise<void> {
  await vault.use(db, key);
  for (const table of Object.keys(SEALED_TABLES) as SealedTable[]) {
    for await (const page of engine.pages(db, table, PAGE_ROWS)) {
      const resealed: SealedRow[] = [];
      for (const row of page.filter(({ sealed }) => sealed !== null) as SealedRow[]) {
        resealed.push({ ...row, sealed: await vault.reseal(table, row, key) });
      }
      if (resealed.length > 0) await write(db, table, resealed);
    }
  }
}

async function write(db: Database, table: SealedTable, rows: readonly SealedRow[]): Promise<void> {
  const key = table === "audit" ? (["id"] as const) : SEALED_TABLES[table];
  const columns = [...key, "sealed"] as const;
  const values = rows.map((row) => sql`(${sql.join(columns.map((name) => row[name]))})`);
  const sameRow =
    table === "audit"
      ? [SAME_AUDIT_ENTRY]
      : key.map((name) => sql`${sql.id(table, name)} = ${sql.id("page", name)}`);
  await sql`with page (${sql.join(columns.map((name) => sql.id(name)))}) as (values ${sql.join(values)})
    update ${sql.id(table)} set sealed = page.sealed
    from page where ${sql.join(sameRow, sql` and `)}`.execute(db);
}
