import { sql } from "kysely";
import { expect, test, vi } from "vitest";
import { sqlitePlace } from "../../test/engines.js";
import { account, KEY as key } from "../../test/samples.js";
import { inSnapshot } from "../transactions.js";

const owner = { scope: "notes", user: "ann" };
const MARK = "to-be-deleted";
// Long enough to spill over several pages.
const LONG = `${MARK} `.repeat(2_000);

async function openWithNote() {
  const place = sqlitePlace();
  const store = await place.open({ key });
  await store.state.set(owner, "note", LONG);
  const isInFiles = (text = MARK) => place.bytes().includes(text);
  expect(isInFiles()).toBe(true);
  return { place, store, isInFiles };
}

test("a deleted value is gone from the database and its log when the call returns", async () => {
  const { store, isInFiles } = await openWithNote();
  await store.state.delete(owner, "note");
  expect(isInFiles()).toBe(false);
});

test("a value that is deleted in a transaction is gone when that commits", async () => {
  const { store, isInFiles } = await openWithNote();
  await store.transaction(({ state }) => state.clear(owner.scope));
  expect(isInFiles()).toBe(false);
});

test.each(["eraseDeleted", "close"] as const)("a replaced value is gone after %s", async (step) => {
  const { store, isInFiles } = await openWithNote();
  await store.state.set(owner, "note", "1");
  await store[step]();
  expect(isInFiles()).toBe(false);
});

test("a deletion does not wait for a reader, and is erased once the reader is done", async () => {
  const { place, store, isInFiles } = await openWithNote();
  await inSnapshot(place.direct(), async (reader) => {
    await reader.selectFrom("state").select("name").execute();
    await store.state.delete(owner, "note");
    expect(isInFiles()).toBe(true);
  });
  await vi.waitFor(() => expect(isInFiles()).toBe(false), 30_000);
});

test("nothing that was sealed with a key remains once it is rotated", async () => {
  const { place, store, isInFiles } = await openWithNote();
  await store.accounts.put(account("work"));
  const db = place.direct();
  const { sealed } = await db.selectFrom("accounts").select("sealed").executeTakeFirstOrThrow();
  await store.rotateKey(Buffer.alloc(32, 9).toString("hex"));
  expect(isInFiles(sealed)).toBe(false);
});

test("copies that SQLite left behind when it moved rows between pages are erased too", async () => {
  const place = sqlitePlace();
  const store = await place.open({ key });
  const names = Array.from({ length: 2_003 }, (_, n) => `note-${(n * 787) % 2_003}`);
  const deleted = names.toSorted().slice(0, 1_500);
  await store.transaction(async ({ state }) => {
    for (const [n, name] of names.entries()) {
      await state.set(owner, name, `<${name}>${"x".repeat((n * n) % 601)}`);
    }
    for (const name of deleted) await state.delete(owner, name);
  });
  const findRemains = () => {
    const found = new Set(
      place
        .bytes()
        .toString("latin1")
        .match(/<note-\d+>/g),
    );
    return deleted.filter((name) => found.has(`<${name}>`));
  };
  expect(findRemains()).not.toEqual([]);
  store.eraseDeleted();
  expect(findRemains()).toEqual([]);
  expect(await store.state.count(owner)).toBe(503);
});

test("what an earlier release left in free pages is erased when the store is opened", async () => {
  const { place, store, isInFiles } = await openWithNote();
  await store.state.set(owner, "kept", "1");
  await store.close();
  const earlier = place.direct();
  for (const statement of [
    "pragma user_version = 0",
    "pragma secure_delete = fast",
    "delete from state where name = 'note'",
    "pragma wal_checkpoint(truncate)",
  ]) {
    await sql.raw(statement).execute(earlier);
  }
  await earlier.destroy();
  expect(isInFiles()).toBe(true);

  const opened = await place.open({ key });
  expect([isInFiles(), (await opened.state.get(owner, "kept"))?.value]).toEqual([false, "1"]);
});
