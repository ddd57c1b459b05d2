/* oxlint-disable vitest/expect-expect -- `prints` asserts. */
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test, vi } from "vitest";
import { post } from "@mortise/cli/test/channels.js";
import { createMortise } from "@mortise/cli/test/mortise.js";
import { listen } from "../../test/cli/server.js";
import { TIDES, WIDER_TIDES } from "../../test/compatibility/packages.js";

// A document may gain fields and a list may gain items. Nothing that is named here may go.
const [text, number] = [expect.any(String), expect.any(Number)];
const [list, object] = [expect.any(Array), expect.any(Object)];
const time = expect.stringMatching(/^\d{4}-\d\d-\d\dT[\d:.]+Z$/);
const holding = (fields: object) => expect.arrayContaining([expect.objectContaining(fields)]);
const failure = (code: string) => ({ ok: false, error: { code, message: text } });

const OPENAPI = {
  openapi: "3.1.0",
  info: { title: "Piers", version: "1.0.0" },
  servers: [{ url: "https://api.piers.example" }],
  paths: {
    "/piers": {
      get: { operationId: "listPiers", summary: "Lists piers.", responses: {} },
      trace: { operationId: "tracePiers", responses: {} },
    },
  },
};

async function command({ status = 200 } = {}) {
  const mortise = createMortise();
  const origin = await listen(() => Response.json({ high: "06:12" }, { status }));
  const hosts = ["api.tides.example", "receiver.invalid", "api.telegram.org"];
  vi.stubEnv("MORTISE_ORIGIN_MAP", hosts.map((host) => `https://${host}=${origin}`).join(","));

  /** Runs a command, and checks its exit code and its document. */
  async function prints(line: string | string[], document: object, code = 0, stdin?: object) {
    const words = typeof line === "string" ? line.split(" ") : line;
    const ended = await mortise.piped(["--json", ...words], stdin && JSON.stringify(stdin));
    const printed = JSON.parse(ended.stdout);
    expect
      .soft({ code: ended.code, printed }, words.join(" "))
      .toMatchObject({ code, printed: document });
    return printed;
  }
  const folder = (name: string, manifest: string) =>
    join(mortise.write(`${name}/manifest.toml`, manifest), "..");
  return { ...mortise, serve: (...words: string[]) => mortise.serve(...words), prints, folder };
}

test("the authoring commands", async () => {
  const { prints, folder, write, home, start } = await command();
  const [tides, wider] = [folder("tides", TIDES), folder("wider", WIDER_TIDES)];
  await prints("no-such-command", failure("invalid_usage"), 2);

  const surfaces = holding({ kind: "tool", id: "tides.forecast" });
  const powers = holding({ key: text, sentence: text });
  const result = { path: tides, ok: true, id: "tides", digest: text, surfaces, powers, issues: [] };
  await prints(["check", tides], { ok: true, results: [result] });
  const issue = {
    severity: "error",
    code: text,
    path: text,
    line: 4,
    column: number,
    message: text,
  };
  await prints(
    ["check", folder("broken", TIDES.replace('"1.0.0"', "1"))],
    { ok: false, results: [{ ok: false, issues: holding(issue) }] },
    1,
  );
  await prints(["diff", tides, tides], { verdict: "equal", changes: [] });
  const changes = holding({ change: "added", key: text, sentence: text });
  await prints(["diff", tides, wider], { verdict: "widened", changes }, 1);

  const started = { ok: true, id: text, folder: text, template: text, files: list, kept: [] };
  await prints(["init", join(home, "../buoys"), "--template", "no-code"], started);
  const description = write("piers.json", JSON.stringify(OPENAPI));
  await prints(["init", join(home, "../piers"), "--openapi", description], {
    ...started,
    tools: [{ id: text, operation: text }],
    skipped: [{ operation: text, reason: text }],
    notes: list,
  });
  await prints(["types", tides], { ok: true, file: text });
  const built = { ok: true, id: "tides", version: "1.0.0", module: null, warnings: list };
  await prints(["build", tides], built);

  const dev = start(["--json", "dev", tides, "--port", "0"], false);
  await expect.poll(() => dev.seen.stdout).toContain("\n");
  dev.life.abort();
  const [first] = (await dev.ended).stdout.split("\n");
  expect(JSON.parse(first!)).toMatchObject({ event: "loaded", id: "tides", version: "1.0.0" });
});

test("the commands for extensions, accounts and tools", async () => {
  const { prints, folder } = await command();
  const tides = folder("tides", TIDES);
  const named = { id: "tides", version: "1.0.0", digest: text };
  const review = { ...named, name: "Tides", source: text, summary: list, diff: object };
  await prints(["install", tides], failure("consent_required"), 1);
  const installed = { ok: true, status: "installed", ...named, review, servers: [] };
  await prints(["install", tides, "--yes"], installed);
  await prints("list", {
    ok: true,
    extensions: holding({ ...named, state: "setup_needed", source: text, surfaces: list }),
    channels: list,
    available: holding({ id: "webhook", version: text, description: text }),
  });
  const findings = holding({ severity: text, code: text, subject: text, message: text, fix: text });
  await prints("doctor", { ok: false, home: text, findings, shellAccess: object }, 1);

  const account = { vendor: "tides", label: "default", isDefault: true };
  await prints("connect tides --stdin", { ok: true, account }, 0, { tides_key: "key-for-home" });
  const vendors = holding({
    id: "tides",
    state: "connected",
    method: "api_key",
    accounts: holding(account),
  });
  await prints("accounts", { ok: true, vendors });
  await prints("accounts use tides default", { ok: true, account });

  const tool = "tides.forecast";
  const described = { description: text, inputSchema: object, effects: list, permission: "ask" };
  const tools = holding({ id: tool, name: "tides_forecast", extension: "tides", ...described });
  await prints("tools", { ok: true, tools });
  const call = `call ${tool} --input {"harbour":"Oban"}`;
  await prints(call, failure("approval_required"), 1);
  const asked = { kind: "call", id: text, user: "owner", tool, input: object, expiresAt: time };
  const [{ id }] = (await prints("approvals", { ok: true, approvals: [asked] })).approvals;
  await prints(`approvals approve ${id}`, { ok: true, id, kind: "call", always: false });
  await prints(call, { ok: true, output: { high: "06:12" } });
  await prints(`permit ${tool} deny`, { ok: true, tool, permission: "deny" });
  const entry = { id: number, at: time, user: "owner", action: "call", subject: tool };
  await prints("audit", {
    ok: true,
    entries: holding({ ...entry, outcome: "ok", detail: object }),
  });

  await prints(["install", folder("tides", WIDER_TIDES)], failure("upgrade_parked"), 1);
  const parked = { kind: "upgrade", id: text, extension: "tides", review: object };
  const [upgrade] = (await prints("approvals", { approvals: [parked] })).approvals;
  await prints(`approvals deny ${upgrade.id}`, { ok: true, id: upgrade.id, kind: "upgrade" });
  await prints("disconnect tides --yes", {
    ok: true,
    vendor: "tides",
    label: "default",
    revocation: text,
  });
  await prints("remove tides --yes", { ok: true, id: "tides" });
});

test("the commands for MCP servers", async () => {
  const { prints, write } = await command();
  const server = fileURLToPath(new URL("../../test/cli/local-server.js", import.meta.url));
  const notes = { command: process.execPath, args: [server, write("about", "Looks.")] };
  const file = write("mcp.json", JSON.stringify({ mcpServers: { notes, empty: {} } }));
  const named = { name: "notes", keys: list, id: "notes" };
  const refused = { ...named, status: "failed", error: { code: text, message: text } };
  await prints(
    ["import", file, "--unconfined"],
    { ...failure("import_incomplete"), servers: [refused] },
    1,
  );
  await prints(["import", file, "--yes", "--unconfined"], {
    ok: true,
    file,
    servers: [{ ...named, status: "installed", tools: list, isServing: true }],
    skipped: [{ name: "empty", keys: list, reason: text }],
    gateway: object,
  });
  await prints("refresh notes", { ok: true, id: "notes", servers: [object] });
});

test("the commands for channels and serving", async () => {
  const { prints, serve, write } = await command({ status: 400 });
  await prints("install telegram --yes", { ok: true });
  const values = {
    telegram_bot_token: "1234:token-of-the-bot",
    telegram_bot_username: "tides_bot",
  };
  const config = holding({ handle: "telegram_bot_token", secret: true, isSet: true });
  const configured = { ok: true, id: "telegram", changed: list, config, cards: [], servers: [] };
  await prints("configure telegram --stdin", configured, 0, values);
  const code = { code: text, url: text, expiresAt: time };
  await prints("pair telegram", { ok: true, id: "telegram", user: "owner", ...code });
  await prints("remove telegram", { ok: true });

  const [id, secret] = ["webhook", "signing-5c1f09be"];
  await prints("install webhook --yes", { ok: true });
  const secrets = { webhook_signing_secret: secret, webhook_receiver_token: "token-77d0a3c4" };
  await prints("configure webhook --stdin", { ok: true }, 0, secrets);
  const actor = { kind: "user", id: "ada" };
  await prints("pair webhook --actor ada", { ok: true, id, user: "owner", actor });
  await prints("grant webhook", { ok: true, id, grants: "all" });

  const agent = write("agent.mjs", 'export default () => "Hello.";');
  const served = await serve("--agent", agent);
  const urls = { url: text, publicUrl: text, mcp: text, console: text };
  expect(served).toMatchObject({ ok: true, ...urls, home: text, channels: [{ id, path: text }] });
  await prints("console --no-browser", { ok: true, url: text, expiresAt: time });
  await prints("console --sign-out", { ok: true });
  await post(served.url + served.channels[0].path, { id: "1", sender: "ada", text: "Hi." });
  await expect.poll(async () => (await prints("outbox", { ok: true })).items).toHaveLength(1);
  await served.stop();

  const place = { channel: id, user: "owner", conversation: "ada" };
  const item = { id: number, ...place, reason: text, text: "Hello.", refs: [], createdAt: time };
  const [failed] = (await prints("outbox", { items: [{ ...item, state: "failed" }] })).items;
  await prints(`outbox resend ${failed.id}`, { ok: true, item: { ...item, state: "queued" } });
  const again = await serve("--agent", agent);
  await expect.poll(async () => (await prints("outbox", { ok: true })).items).toHaveLength(1);
  await again.stop();
  await prints(`outbox dismiss ${failed.id} --yes`, {
    ok: true,
    item: { ...item, state: "dismissed" },
  });
  await prints("unpair webhook", { ok: true, id, user: "owner", actors: [actor] });
});

test("the commands for upkeep", async () => {
  const { prints, home } = await command();
  vi.stubEnv("MORTISE_KEY", "0".repeat(64));
  const token = {
    id: text,
    user: "owner",
    label: "ci",
    limits: { readOnly: true },
    createdAt: time,
  };
  const { id } = await prints("token --label ci --read-only", { ok: true, token: text, ...token });
  await prints("token list", { ok: true, tokens: [token] });
  await prints(`token revoke ${id}`, { ok: true, id });

  const [file, second] = [join(home, "../backup"), join(home, "../second")];
  await prints(["backup", file], { ok: true, file, rows: number });
  await prints(["restore", file, "--home", second], { ok: true, store: second, rows: number });
  vi.stubEnv("MORTISE_KEY", undefined);
  await prints(["rotate-key", "--home", join(home, "../third")], { ok: true, keyId: text });
});
