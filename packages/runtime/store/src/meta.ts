import type { Database } from "./tables.js";

type Name = "format" | "key_id" | "generation" | "preinstalled";

export async function readMeta(db: Database, name: Name): Promise<string | undefined> {
  const row = await db
    .selectFrom("meta")
    .select("value")
    .where("name", "=", name)
    .executeTakeFirst();
  return row?.value;
}

export async function writeMeta(db: Database, name: Name, value: string): Promise<void> {
  await db
    .insertInto("meta")
    .values({ name, value })
    .onConflict((conflict) => conflict.column("name").doUpdateSet({ value }))
    .execute();
}
