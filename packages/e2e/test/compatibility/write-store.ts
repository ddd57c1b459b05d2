import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import type { Host } from "@mortise/host";
import { sqlite } from "@mortise/store/sqlite";
import { atEnd } from "../cli/cleanup.js";
import { dumpFile, dumpOf, formatOf, readDump } from "./dump.js";
import { LOGBOOK, PAGER, TIDES, WIDER_TIDES, WIKI } from "./packages.js";
import { openWorld, SIGNING_SECRET, startClockAt } from "./world.js";

const WRITTEN = "2026-01-01T00:00:00.000Z";
const KEY = Buffer.from("A key for tests, and none other.").toString("base64");
const [user, channel] = ["ada", "webhook"];

type World = Awaited<ReturnType<typeof openWorld>>;

test("writes a store in today's format", async () => {
  const home = mkdtempSync(join(tmpdir(), "mortise-dump-"));
  atEnd(() => rmSync(home, { recursive: true, force: true }));
  startClockAt(Date.parse(WRITTEN));
  const world = await openWorld(sqlite(home, { key: KEY }));
  const { host } = world;

  await install(host);
  await useTools(host);
  await approveWiki(world);
  await converse(world);
  await page(world);
  const limits = { extensions: ["tides"], readOnly: true };
  const notes = {
    written: WRITTEN,
    key: KEY,
    token: (await host.tokens.create({ user, label: "laptop", limits })).secret,
    session: (await host.admins.signIn((await host.admins.invite("owner")).ticket)).secret,
    code: (await host.channels.pairingCode({ channel, user: "cy" })).code,
    link: (await host.accounts.link({ user: "cy", vendor: "tides" })).url,
  };
  await host.close();

  const file = join(home, "mortise.db");
  const [format, text] = [formatOf(file), dumpOf(file, notes)];
  // A format that has its dump keeps it.
  writeFileSync(dumpFile(format), text, { flag: "wx" });
  expect(readDump(format).text).toBe(text);
  const hash = createHash("sha256").update(text).digest("hex");
  process.stdout.write(`Add to PINNED in store.test.ts: { format: ${format}, hash: "${hash}" }\n`);
});

async function install({ extensions }: Host): Promise<void> {
  const yes = { consent: () => true };
  const from = (name: string, files: Record<string, string>) => ({
    from: `npm:${name}`,
    files: new Map(Object.entries(files)),
  });
  await extensions.install({ bundle: channel }, yes);
  await extensions.install(from("tides", { "manifest.toml": TIDES }), yes);
  await extensions.install(from("tides", { "manifest.toml": WIDER_TIDES }));
  await extensions.install(from("logbook", LOGBOOK), { ...yes, user });
  await extensions.install(from("wiki", { "manifest.toml": WIKI }), yes);
  await extensions.install(from("pager", PAGER), yes);
  await extensions.configure("pager", { pager_secret: SIGNING_SECRET });
  await extensions.configure(channel, {
    webhook_signing_secret: SIGNING_SECRET,
    webhook_receiver_token: "token-of-the-receiver",
    webhook_receiver_path: "/inbox",
  });
  await extensions.configure("logbook", {
    logbook_client_id: "id-of-the-client",
    logbook_client_secret: "secret-of-the-client",
  });
}

async function useTools({ accounts, approvals, tools }: Host): Promise<void> {
  const tides = { user, vendor: "tides" };
  await accounts.connect({ ...tides, label: "home", values: { tides_key: "key-for-home" } });
  await accounts.connect({ ...tides, label: "work", values: { tides_key: "key-for-work" } });
  await accounts.use({ ...tides, label: "work", extension: "tides" });
  await accounts.connect({ ...tides, user: "bo", values: { tides_key: "key-that-is-bos" } });
  const tokens = { access_token: "first-access-token", refresh_token: "first-refresh-token" };
  await accounts.connect({ user, vendor: "logbook", values: { ...tokens, expires_in: "3600" } });

  await tools.permit({ user, tool: "tides.forecast", permission: "allow" });
  await tools.permit({ user: "bo", tool: "tides.forecast", permission: "deny" });
  const call = (tool: string, input: object) => tools.call({ user, tool, input });
  assert.ok((await call("logbook.add", { line: "Left Oban ⛵" })).ok);
  assert.ok((await call("memory.save", { text: "Ada prefers tea." })).ok);

  await call("tides.book", { harbour: "Wick" });
  const granted = await call("tides.book", { harbour: "Troon" });
  assert.ok(!granted.ok && granted.approval);
  await approvals.approve(granted.approval.id, { by: user });
}

async function approveWiki({ host, signIn }: World): Promise<void> {
  await signIn(user);
  const [server] = await host.extensions.refresh("wiki", { user });
  assert.ok(server?.approval, server?.problem);
  await host.approvals.approve(server.approval.id, { by: "owner" });
}

async function converse({ host, say, vendor }: World): Promise<void> {
  const { channels } = host;
  for (const id of [user, "bo", "di"]) {
    await channels.pair({ channel, user: id, actor: { kind: "user", id: `${id}-in-chat` } });
  }
  await say({ id: "m1", sender: "ada-in-chat", text: "Hello." });
  await say({ id: "m2", sender: "ada-in-chat", text: 'tides_forecast {"harbour":"Oban"}' });
  await say({ id: "m3", sender: "bo-in-chat", text: 'tides_book {"harbour":"Leith"}' });
  await channels.drain();

  vendor.status = 400;
  await channels.deliver({ channel, to: { user }, id: "refused", text: "This one failed." });
  await channels.drain();

  // The turn ends, and its reply is put off until before the test's clock starts.
  Object.assign(vendor, { status: 429, headers: { "retry-after": "30" } });
  await say({ id: "d1", sender: "di-in-chat", text: "Any news?" });
  await channels.drain();

  // These two are left waiting.
  await channels.deliver({ channel, to: { user }, id: "queued", text: "This one waited." });
  const files = [{ name: "chart.bin", type: "application/octet-stream", data: "AP8=" }];
  await say({ id: "m4", sender: "ada-in-chat", text: "Still there?", files });
}

/** Nothing drains after this, so the fragments stay apart. */
async function page({ host: { channels }, say }: World): Promise<void> {
  const pager = { channel: "pager", user: "eli" };
  await channels.grant("pager", ["tides.forecast"]);
  await channels.pair({ ...pager, actor: { kind: "user", id: "eli-on-pager" } });
  const endpoint = "https://push.pager.example/phone";
  await channels.enroll({ ...pager, endpoint, document: "keys-of-the-phone" });
  const album = { id: "album", sender: "eli-on-pager" };
  await say({ ...album, order: 2, text: "", file: "second.txt" }, "pager");
  await say({ ...album, order: 1, text: "Two files.", file: "first.txt" }, "pager");
}
