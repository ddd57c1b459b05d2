import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { engines, scratchFolder, sqlitePlace, type Place } from "../../test/engines.js";
import { fillEveryTable } from "../../test/every-table.js";
import { startPeer } from "../../test/peer.js";
import { contents, KEY as key, OTHER_KEY } from "../../test/samples.js";
import { readSecrets, SECRET, SECRETS } from "../../test/samples.js";
import { writeMeta } from "../meta.js";
import type { Store } from "../store.js";
import { backUp, moveHome, restore } from "./index.js";

const ENTRY = { at: 1, user: null, action: "turn", subject: "é 🌊", outcome: "ok", detail: {} };
const FILES = new Map(
  Array.from({ length: 20 }, (_, n) => [`${n}`, new Uint8Array(n).fill(n - 1)]),
);
const owner = { scope: "tides", user: "user-1" };

afterEach(() => void vi.unstubAllEnvs());

/** Gives the store rows in every table, and more rows and files than fit in one page. */
async function fill(store: Store) {
  await fillEveryTable(store);
  await store.transaction(async ({ audit, packages }) => {
    await packages.put("digest", {}, FILES);
    for (let n = 0; n < 250; n++) await audit.append(ENTRY);
  });
}

/** Every row as text, the same whichever database holds it. */
async function rowsOf(place: Place) {
  const plain = (value: unknown) =>
    value instanceof ArrayBuffer || value instanceof Uint8Array
      ? new Uint8Array(value).join()
      : String(value);
  const tables = await contents(place.direct());
  return tables
    .flatMap(({ name, rows }) =>
      rows.map((row) => [name, ...Object.values(row!)].map(plain).join("|")),
    )
    .sort();
}

describe.each(engines)("backups on $name", ({ place: newPlace }) => {
  async function backedUp() {
    const place = newPlace();
    const store = await place.open({ key });
    await fill(store);
    const file = join(scratchFolder(), "my backup.db");
    return { place, store, file, ...(await backUp(place.source({ key }), file)) };
  }

  test("a backup restores every row, to this database or to SQLite, and ids go on", async () => {
    const { place, file, rows } = await backedUp();
    const original = await rowsOf(place);
    const bytes = readFileSync(file);
    expect(rows).toBe(original.length);
    const empty = (await contents(place.direct())).filter((table) => table.rows.length === 0);
    expect(
      empty.map(({ name }) => name),
      "Give these rows in fillEveryTable",
    ).toEqual([]);

    for (const target of [newPlace(), sqlitePlace()]) {
      expect(await restore(file, target.source({ key }))).toEqual({ rows });
      expect(await rowsOf(target)).toEqual(original);
      const store = await target.open({ key });
      expect(await readSecrets(store)).toEqual(SECRETS);
      expect(await store.packages.files("digest")).toEqual(FILES);
      expect(await store.audit.append(ENTRY)).toBe(253);
    }
    expect(readFileSync(file).equals(bytes)).toBe(true);
    expect(readdirSync(dirname(file))).toEqual(["my backup.db"]);
    expect([bytes.includes("ticket-hash"), bytes.includes(SECRET)]).toEqual([true, false]);
    expect(statSync(file).mode & 0o777).toBe(process.platform === "win32" ? 0o666 : 0o600);
  });

  test("a backup that is taken under load holds each transaction whole or not at all", async () => {
    const place = newPlace();
    const store = await place.open({ key });
    const file = join(scratchFolder(), "backup");
    const writeBoth = () =>
      store.transaction(async ({ extensions, state }) => {
        await extensions.nextGeneration();
        await state.set(owner, "copy", String(await extensions.generation()));
      });
    await writeBoth();
    // A commit comes between any two tables.
    const source = place.source({ key });
    const engine = await source.connect();
    const busy: typeof engine = {
      ...engine,
      async *pages(...args) {
        await writeBoth();
        yield* engine.pages(...args);
      },
    };
    await backUp({ ...source, connect: async () => busy }, file);

    const target = sqlitePlace();
    await restore(file, target.source({ key }));
    const { extensions, state } = await target.open({ key });
    expect([await extensions.generation(), (await state.get(owner, "copy"))?.value]).toEqual([
      1,
      "1",
    ]);
    expect(await store.extensions.generation()).toBeGreaterThan(10);
  });

  test("nothing is overwritten, and a restore that fails leaves room for the next", async () => {
    const { place, file } = await backedUp();
    const before = await rowsOf(place);
    const source = place.source({ key });
    await expect(backUp(source, file)).rejects.toMatchObject({ code: "file_exists" });
    await expect(restore(file, source)).rejects.toMatchObject({ code: "store_not_empty" });
    expect(await rowsOf(place)).toEqual(before);

    const target = newPlace();
    const locked = restore(file, target.source({ key: OTHER_KEY }));
    await expect(locked).rejects.toMatchObject({ code: "wrong_key" });
    const cut = join(scratchFolder(), "cut");
    for (const [bytes, code] of [
      [readFileSync(file).subarray(0, statSync(file).size / 2), "store_damaged"],
      ["Some notes.\n".repeat(100), "store_damaged"],
      ["", "no_store"],
    ] as const) {
      writeFileSync(cut, bytes);
      const refusal = await restore(cut, target.source({ key })).catch((error) => error);
      expect(refusal).toMatchObject({ code, message: expect.stringContaining(cut) });
      expect(refusal.message).not.toContain("Restore it");
    }
    await restore(file, target.source({ key }));
    expect(await rowsOf(target)).toEqual(before);
  });

  test("a store that is absent or too new gives no backup, and no part of one", async () => {
    const [place, folder] = [newPlace(), scratchFolder()];
    const attempt = () => backUp(place.source({ key }), join(folder, "backup"));
    await expect(attempt()).rejects.toMatchObject({ code: "no_store" });
    await place.open({ key });
    await writeMeta(place.direct(), "format", "1000");
    await expect(attempt()).rejects.toMatchObject({ code: "store_too_new" });
    expect(readdirSync(folder)).toEqual([]);
  });

  test("a home moves whole, is sealed again under the new key, and opens no more", async () => {
    vi.stubEnv("MORTISE_KEY", undefined);
    const [home, target] = [sqlitePlace(), newPlace()];
    const former = await home.open();
    await fill(former);
    await former.close();
    const before = await rowsOf(home);

    expect(await moveHome(home.address, target.source({ key }))).toEqual({ rows: before.length });
    const store = await target.open({ key });
    expect(await readSecrets(store)).toEqual(SECRETS);
    expect(await store.packages.files("digest")).toEqual(FILES);
    const unsealed = (rows: string[]) =>
      rows.map((row) => row.replace(/\|[\da-f]{16}(\.[\w-]+)?(?=\||$)/, "")).sort();
    expect(unsealed(await rowsOf(target))).toEqual(unsealed(before));
    expect(await rowsOf(home)).toEqual(before);
    await expect(moveHome(scratchFolder(), newPlace().source({ key }))).rejects.toMatchObject({
      code: "no_store",
    });

    const { location } = target.source();
    const moved = { code: "home_moved", message: expect.stringContaining(location) };
    await expect(home.open()).rejects.toMatchObject(moved);
    await expect(moveHome(home.address, newPlace().source({ key }))).rejects.toMatchObject(moved);
    rmSync(join(home.address, "mortise.moved"));
    expect(await readSecrets(await home.open())).toEqual(SECRETS);
  });

  test("a home moves only once no process has it open, even one that was killed", async () => {
    const [home, target] = [sqlitePlace(), newPlace()];
    const move = () => moveHome(home.address, target.source({ key }));
    const own = await home.open({ key });
    await expect(move()).rejects.toMatchObject({ code: "home_in_use" });
    await own.close();

    const peer = await startPeer(home);
    await peer("open", { key });
    await expect(move()).rejects.toMatchObject({ code: "home_in_use" });
    await peer("dieBeforeWrite", 1);
    await expect(peer("rotateKey", OTHER_KEY)).rejects.toMatchObject({ code: "SIGKILL" });
    expect((await move()).rows).toBeGreaterThan(0);
  });
});
