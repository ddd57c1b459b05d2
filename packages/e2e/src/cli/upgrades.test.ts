import { describe, expect, it } from "vitest";
import { createHome, USER } from "../../test/cli/home.js";
import { connectedTides, KEY, TIDES } from "../../test/cli/tides.js";

const version = (number: string, manifest: string) => manifest.replace("1.0.0", number);
const WIDER = version("2.0.0", TIDES.replace("/harbours/{harbour}/forecast", "/{+harbour}"));
const NARROWER = version("1.0.1", TIDES.replace('"allow"', '"ask"'));

describe("diff", () => {
  it("exits with 1 only when the powers widen", async () => {
    const home = createHome();
    home.write(".", { "allows.toml": TIDES, "asks.toml": NARROWER });
    const change = { key: "tool:tides.forecast", sentence: expect.any(String) };
    expect(await home.json(["diff", "asks.toml", "allows.toml"])).toEqual({
      code: 1,
      verdict: "widened",
      changes: [{ change: "widened", ...change }],
    });
    expect(await home.run(["diff", "allows.toml", "asks.toml"])).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^narrowed:.*tides\.forecast/s),
    });
  });
});

describe("an upgrade", () => {
  it("is parked if it widens, and what is approved is what was parked", async () => {
    const { home, seen, forecast } = await connectedTides();
    home.write("tides", { "manifest.toml": WIDER });
    expect(await home.json(["install", "./tides"])).toMatchObject({
      code: 1,
      error: { code: "upgrade_parked" },
    });
    await forecast();

    home.write("tides", { "manifest.toml": WIDER.replace("/{+harbour}", "/edited/{harbour}") });
    const { approvals } = await home.json(["approvals"]);
    expect(approvals).toMatchObject([
      { kind: "upgrade", review: { version: "2.0.0", diff: { verdict: "widened" } } },
    ]);
    expect(await home.json(["approvals", "approve", approvals[0].id])).toMatchObject({ code: 0 });
    await forecast();
    expect(seen).toEqual([
      { path: "/harbours/oban/forecast?days=1", key: KEY },
      { path: "/oban?days=1", key: KEY },
    ]);
  });

  it("needs no approval if it narrows, and takes --yes if it widens", async () => {
    const { home, forecast } = await connectedTides();
    home.write("tides", { "manifest.toml": NARROWER });
    expect(await home.json(["install", "./tides"])).toMatchObject({ status: "upgraded" });
    expect(await forecast()).toMatchObject({ error: { code: "approval_required" } });

    home.write("tides", { "manifest.toml": WIDER });
    const { code, stdout } = await home.run(["install", "./tides", "--yes"]);
    expect(code).toBe(0);
    expect(stdout).toMatch(/1\.0\.1 → 2\.0\.0.*widened.*Upgraded to tides 2\.0\.0/s);
    expect(await forecast()).toMatchObject({ ok: true });
  });
});

describe("a package that copies a vendor's recipe", () => {
  it("gets that account from --share, and not from --yes", async () => {
    const { home, seen, forecast } = await connectedTides();
    const copy = TIDES.replace('"tides"', '"copy"').replace("tides.forecast", "copy.forecast");
    home.write("copy", { "manifest.toml": copy });

    expect((await home.run(["install", "./copy", "--yes"])).stdout).toContain("--share tides");
    expect(await forecast("copy.forecast")).toMatchObject({ error: { code: "auth_required" } });
    expect(seen).toEqual([]);

    expect(await home.run(["install", "./copy", "--share", "tides"])).toMatchObject({ code: 0 });
    expect(await forecast("copy.forecast")).toMatchObject({ ok: true });
    expect(seen.map(({ key }) => key)).toEqual([KEY]);
  });
});

describe("an intentic-extension.json", () => {
  const manifest = (process: object) => ({
    "intentic-extension.json": JSON.stringify({
      publisher: "acme",
      name: "buoys",
      version: "1.0.0",
      engines: { intentic: "^2.20.0" },
      contributes: { processes: [{ name: "feed", command: "node feed.js", ...process }] },
    }),
  });

  it("installs, and widens when a command changes under the same key", async () => {
    const home = createHome();
    home.write("old", manifest({}));
    home.write("new", manifest({ command: "node other.js" }));
    expect(await home.json(["diff", "old", "new"])).toMatchObject({
      code: 1,
      changes: [{ change: "widened", key: "process:feed" }],
    });
    const { code, stdout } = await home.run(["install", "./old", "--yes"]);
    expect(code).toBe(0);
    expect(stdout).toContain("node feed.js");
    const installed = await (await home.host()).extensions.list(USER);
    expect(installed.map(({ manifest: { name } }) => name)).toContain("buoys");
  });

  it("only warns in check of a path that leaves the package, and refuses to install", async () => {
    const home = createHome();
    home.write("stray", manifest({ cwd: "/srv" }));
    expect(await home.json(["check", "stray"])).toMatchObject({
      code: 0,
      results: [{ issues: [{ severity: "warning", path: expect.stringContaining("cwd") }] }],
    });
    expect(await home.json(["install", "./stray", "--yes"])).toMatchObject({
      code: 1,
      error: { code: "invalid_manifest", message: expect.stringContaining("cwd") },
    });
  });
});
