import { rmSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { createMortise, NOTES, withNotes } from "../../test/mortise.js";

const SERVER = `import { createInterface } from "node:readline";
const tools = [{ name: "look", inputSchema: { type: "object" } }];
createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, params } = JSON.parse(line);
  const result = { protocolVersion: params.protocolVersion, tools };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, result }));
});`;

type Mortise = ReturnType<typeof createMortise>;

async function examine({ piped }: Mortise) {
  const { code, stdout } = await piped(["doctor"]);
  return { code, stdout, lastLine: stdout.trimEnd().split("\n").at(-1) };
}

async function withServer() {
  const mortise = createMortise();
  const script = mortise.write("server.mjs", SERVER);
  const command = [process.execPath, script];
  await mortise.json(["install", "--yes", "--unconfined", "--mcp", "local", "--", ...command]);
  return { mortise, script };
}

describe("doctor", () => {
  it("starts each server, and finds one whose program has gone", async () => {
    const { mortise, script } = await withServer();
    expect(await examine(mortise)).toMatchObject({ code: 0, lastLine: "Found 1 warning." });

    rmSync(script);
    expect(await examine(mortise)).toMatchObject({
      code: 1,
      stdout: expect.stringContaining("The tools of local could not be listed"),
      lastLine: "Found 1 problem and 1 warning.",
    });
  });

  it("does not ask again about tools that the owner denied", async () => {
    const { mortise } = await withServer();
    mortise.write("server.mjs", SERVER.replace("look", "delete"));
    await mortise.json(["doctor"]);
    const [{ id }] = (await mortise.json(["approvals"])).approvals;
    await mortise.json(["approvals", "deny", id]);
    expect(await mortise.json(["doctor"])).toMatchObject({
      findings: [{ code: "tools_withheld" }, { code: "unconfined" }],
    });
    expect((await mortise.json(["approvals"])).approvals).toEqual([]);
  });

  it("counts a parked upgrade as a warning, which list shows too", async () => {
    const mortise = await withNotes();
    await mortise.json(["connect", "notes", "--stdin"], '{"notes_key": "key-of-the-owner"}');
    const wider = NOTES.replace('"ask"', '"allow"').replace("1.0.0", "2.0.0");
    await mortise.json(["install", mortise.write("notes/manifest.toml", wider)]);
    expect(await examine(mortise)).toMatchObject({ code: 0, lastLine: "Found 1 warning." });
    expect((await mortise.piped(["list"])).stdout).toContain("notes 2.0.0 waits for approval");
  });

  it("fails for an extension none of whose tools can work on this host", async () => {
    const mortise = createMortise();
    const manifest = NOTES.replace('"api_key"', '"device_link"').replace(/^fields = \[{.*\n/m, "");
    await mortise.json(["install", mortise.write("notes/manifest.toml", manifest), "--yes"]);
    expect(await mortise.json(["doctor"])).toMatchObject({
      code: 1,
      findings: [{ severity: "error", code: "withheld" }],
    });
  });

  it("ends with its verdict when the store does not open", async () => {
    const mortise = await withNotes();
    vi.stubEnv("MORTISE_KEY", "0".repeat(64));
    expect(await examine(mortise)).toMatchObject({ code: 1, lastLine: "Found 1 problem." });
  });
});
