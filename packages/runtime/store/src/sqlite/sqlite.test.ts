import { chmodSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { scratchFolder, sqlitePlace } from "../../test/engines.js";
import { startPeer, startPeers } from "../../test/peer.js";
import {
  adminValues,
  KEY as key,
  readSecrets,
  SECRET,
  SECRETS,
  writeSecrets,
} from "../../test/samples.js";
import { SqliteConnection } from "./connection.js";
import { sqlite } from "./index.js";

const owner = { scope: "tides", user: "user-1" };

afterEach(() => void vi.unstubAllEnvs());

/** A place with a copy of a filled database, which no connection has open. */
async function restored() {
  const original = sqlitePlace();
  await writeSecrets(await original.open({ key }));
  const connection = new SqliteConnection(original.databaseFile);
  await connection.exec("pragma wal_checkpoint(truncate)");
  connection.close();
  const place = sqlitePlace();
  mkdirSync(place.address);
  writeFileSync(place.databaseFile, readFileSync(original.databaseFile));
  return place;
}

test("nothing is made until the store is opened", () => {
  const folder = scratchFolder();
  sqlite(join(folder, "home"));
  expect(readdirSync(folder)).toEqual([]);
});

test("the write-ahead log holds the new rows, and no secret", async () => {
  const place = sqlitePlace();
  await writeSecrets(await place.open({ key }));
  const log = readFileSync(`${place.databaseFile}-wal`);
  expect([log.includes("ticket-hash"), log.includes(SECRET)]).toEqual([true, false]);
});

test("processes that start at once on an empty folder agree on one generated key", async () => {
  vi.stubEnv("MORTISE_KEY", undefined);
  const place = sqlitePlace();
  const peers = await startPeers(place, 4);
  await Promise.all(
    peers.map(async (peer, index) => {
      await peer("open");
      await peer("adminValues.put", adminValues(`group-${index}`));
    }),
  );
  expect(await (await place.open()).adminValues.list()).toHaveLength(4);
});

test.each([
  "my files",
  "données 日本語 🌊",
  "100%20 #1 & 'more'",
  "a?mode=memory",
  "file:x",
  "-rf $HOME",
])("the folder may be called %j", async (name) => {
  const parent = scratchFolder();
  const place = sqlitePlace(join(parent, name, "home"));
  await writeSecrets(await place.open({ key }));

  expect(await readSecrets(await place.open({ key }))).toEqual(SECRETS);
  expect(readdirSync(parent)).toEqual([name]);
  expect(statSync(place.databaseFile).size).toBeGreaterThan(0);
});

test("a write that had to wait for the lock is committed, and lets the lock go", async () => {
  const place = sqlitePlace();
  const [first, second] = [await place.open({ key }), await place.open({ key })];
  let waiting: Promise<void> | undefined;
  await first.transaction(async () => {
    waiting = second.state.set(owner, "note", "1");
    await setImmediate();
  });
  await waiting;

  expect((await first.state.get(owner, "note"))?.value).toBe("1");
  expect(await first.state.delete(owner, "note")).toBe(true);
});

test("a file in place of the folder is named and left alone", async () => {
  const place = sqlitePlace();
  writeFileSync(place.address, "notes");
  await expect(place.open({ key })).rejects.toMatchObject({
    code: "store_unavailable",
    message: expect.stringContaining(place.address),
  });
  expect(readFileSync(place.address, "utf8")).toBe("notes");
});

test.each([
  ["replaced by text", () => Buffer.from("Not a database.\n".repeat(100))],
  ["cut short", (bytes: Buffer) => bytes.subarray(0, bytes.length / 2)],
  ["overwritten after its header", (bytes: Buffer) => bytes.fill(0xff, 100)],
  ["overwritten after its first page", (bytes: Buffer) => bytes.fill(0xff, 4096)],
])("a database that was %s is named and left alone", async (_, damage) => {
  const place = await restored();
  const damaged = damage(readFileSync(place.databaseFile));
  writeFileSync(place.databaseFile, damaged);

  await expect(place.open({ key })).rejects.toMatchObject({
    code: "store_damaged",
    message: expect.stringMatching(/mortise\.db .*backup/),
  });
  expect(readFileSync(place.databaseFile).equals(damaged)).toBe(true);
});

describe.skipIf(process.platform === "win32")("where files have modes", () => {
  test.each([
    ["database", 0o444, 0o777],
    ["folder", 0o666, 0o555],
  ])("a read-only %s is refused at once, with the fix", async (_, fileMode, folderMode) => {
    const place = await restored();
    chmodSync(dirname(place.address), 0o755);
    chmodSync(place.databaseFile, fileMode);
    chmodSync(place.address, folderMode);
    onTestFinished(() => chmodSync(place.address, 0o700));

    const peer = await startPeer(place);
    await peer("dropPrivileges");
    await expect(peer("open", { key })).rejects.toMatchObject({
      code: "store_unavailable",
      message: expect.stringMatching(/mortise\.(db|lock).*writable/),
    });
  });
});
