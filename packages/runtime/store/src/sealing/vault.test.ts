import { sql } from "kysely";
import { afterEach, describe, expect, test, vi } from "vitest";
import { engines } from "../../test/engines.js";
import { account, contents, KEY as key, OTHER_KEY } from "../../test/samples.js";
import { readers, readSecrets, SECRET, SECRETS, writeSecrets } from "../../test/samples.js";
import { SEALED_TABLES } from "./vault.js";

const keyBytes = Buffer.from(key, "base64");

afterEach(() => void vi.unstubAllEnvs());

describe.each(engines)("sealing on $name", ({ place: newPlace }) => {
  async function filled() {
    const place = newPlace();
    const store = await place.open({ key });
    await writeSecrets(store);
    return { place, store, db: place.direct() };
  }

  test("every table with a sealed column is rotated, and has a sample here", async () => {
    const { db } = await filled();
    const sealed = (await contents(db))
      .filter(({ columns }) => columns.some(({ name }) => name === "sealed"))
      .map(({ name }) => name);
    expect(new Set(Object.keys(SEALED_TABLES))).toEqual(new Set(sealed));
    expect(new Set(Object.keys(readers))).toEqual(new Set(sealed));
  });

  test("no secret and no key is in any byte that the database wrote", async () => {
    const { place, store } = await filled();
    await store.state.set({ scope: "tides", user: "user-1" }, "note", "not sealed");
    const bytes = place.bytes();
    expect(bytes.includes("not sealed")).toBe(true);

    // Base64 spells a text in three ways, depending on where it starts.
    const secrets = [0, 1, 2].map((start) => Buffer.from(SECRET).subarray(start, start + 15));
    for (const hidden of [...secrets, keyBytes]) {
      const spellings = (["hex", "base64", "base64url"] as const).map((as) => hidden.toString(as));
      expect([hidden, ...spellings].filter((spelling) => bytes.includes(spelling))).toEqual([]);
    }
  });

  test("the same value is never sealed the same way twice", async () => {
    const { store, db } = await filled();
    const read = () => db.selectFrom("accounts").select("sealed").execute();
    const before = await read();
    await store.accounts.put(account("work"));
    expect(await read()).not.toEqual(before);
  });

  test("a sealed value does not open in another row", async () => {
    const { store, db } = await filled();
    await store.accounts.put(account("other", "user-2"));
    const sealed = db.selectFrom("accounts").select("sealed").where("id", "=", "work");
    await db.updateTable("accounts").set({ sealed }).where("id", "=", "other").execute();

    await expect(store.accounts.of("user-2")).rejects.toMatchObject({ code: "store_damaged" });
    expect(await readSecrets(store)).toEqual(SECRETS);
  });

  test.each([
    ["accounts", "user_id"],
    ["accounts", "vendor"],
    ["admin_values", "realm"],
    ["approvals", "tool"],
    ["approvals", "fingerprint"],
    ["connections", "user_id"],
  ] as const)("a row of %s does not open once its %s is changed", async (table, column) => {
    const { store, db } = await filled();
    await sql`update ${sql.table(table)} set ${sql.ref(column)} = 'other'`.execute(db);
    await expect(readers[table](store)).rejects.toMatchObject({ code: "store_damaged" });
  });

  test.each([
    ["cut short", (sealed: string) => sealed.slice(0, -4)],
    ["cut down to its key id", (sealed: string) => sealed.slice(0, 17)],
    ["emptied", () => ""],
    ["replaced by plain text", () => `{"secrets":{"token":"${SECRET}.1"}}`],
  ])("a sealed value that was %s is reported as damage, and not quoted", async (_, damage) => {
    const { store, db } = await filled();
    const { sealed } = await db.selectFrom("accounts").select("sealed").executeTakeFirstOrThrow();
    await db
      .updateTable("accounts")
      .set({ sealed: damage(sealed) })
      .execute();
    await expect(store.accounts.get("work")).rejects.toMatchObject({
      code: "store_damaged",
      message: expect.not.stringContaining(SECRET),
    });
  });

  test.each([
    ["base64", key],
    ["base64url", keyBytes.toString("base64url")],
    ["hex", keyBytes.toString("hex")],
    ["capital hex", keyBytes.toString("hex").toUpperCase()],
    ["base64 with a line ending", `${key}\r\n`],
  ])("MORTISE_KEY may be %s", async (_, written) => {
    const { place } = await filled();
    vi.stubEnv("MORTISE_KEY", written);
    expect(await readSecrets(await place.open())).toEqual(SECRETS);
  });

  test("the key option comes before MORTISE_KEY", async () => {
    const { place } = await filled();
    vi.stubEnv("MORTISE_KEY", OTHER_KEY);
    expect(await readSecrets(await place.open({ key }))).toEqual(SECRETS);
  });

  test.each([
    ["another key", OTHER_KEY, "wrong_key"],
    ["a passphrase", SECRET, "invalid_key"],
    ["a short key", keyBytes.subarray(16).toString("hex"), "invalid_key"],
  ])("%s is refused without being shown, and nothing is lost", async (_, written, code) => {
    const { place, db } = await filled();
    const before = await contents(db);
    vi.stubEnv("MORTISE_KEY", written);

    const error = await place.open().catch((thrown) => thrown);
    expect(error).toMatchObject({ code, message: expect.stringContaining("MORTISE_KEY") });
    expect(error.message).not.toContain(written);
    expect(await contents(db)).toEqual(before);
  });
});
