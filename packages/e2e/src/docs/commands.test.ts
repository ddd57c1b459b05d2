import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { LOCAL_SERVER } from "../../test/cli/upstreams.js";
import { commandsIn, mortise, unknownWord } from "../../test/docs/commands.js";
import { blocksOf, PAGES, readPage } from "../../test/docs/pages.js";

it("every command in the manual is a real one, with real flags", async () => {
  const spans = PAGES.flatMap(({ path, tokens }) =>
    tokens.flatMap((token) =>
      token.type === "codespan" ? [{ name: path, code: token.text }] : [],
    ),
  ).filter(({ code }) => code.startsWith("mortise "));
  const lines = [...blocksOf("sh"), ...spans].flatMap(({ name, code }) =>
    commandsIn(code).map((words) => ({ name, words })),
  );
  expect(lines.length).toBeGreaterThan(100);
  const unknown: string[] = [];
  for (const { name, words } of lines) {
    const word = await unknownWord(words);
    if (word !== undefined) unknown.push(`${name}: "${word}" in: mortise ${words.join(" ")}`);
  }
  expect(unknown).toEqual([]);
});

it.each([
  ["mortise instal github", "instal"],
  ["mortise token mint", "mint"],
  ["A=1 mortise --home here token list --label x", "--label"],
  ["echo {} | mortise call a.b --input --x --yes # or --approve", "--yes"],
])("the slip in `%s` would be found", async (line, slip) => {
  expect(await Promise.all(commandsIn(line).map(unknownWord))).toEqual([slip]);
});

it("an operator's first commands work in order, but for the one that asks GitHub", async () => {
  const home = mkdtempSync(join(tmpdir(), "mortise-docs-"));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(home, { recursive: true, force: true });
  });
  vi.stubEnv("MORTISE_HOME", join(home, "state"));
  vi.stubEnv("MORTISE_DATABASE_URL", undefined);
  vi.stubEnv("MORTISE_KEY", undefined);
  vi.stubEnv("npm_config_registry", "http://127.0.0.1:9/");
  const notes = { command: process.execPath, args: [LOCAL_SERVER, join(home, "about.txt")] };
  mkdirSync(join(home, ".cursor"));
  writeFileSync(join(home, ".cursor/mcp.json"), JSON.stringify({ mcpServers: { notes } }));
  writeFileSync(join(home, "about.txt"), "Looks.");

  const lines = blocksOf("sh", [readPage("docs/operating.md")])
    .flatMap(({ code }) => commandsIn(code))
    .filter(([command]) => command !== "connect");
  const shown: Record<string, string> = {};
  for (const [command = "", ...words] of lines) {
    const yes = ["install", "import"].includes(command) ? ["--yes"] : [];
    // `npm test` must pass on a machine that has no sandbox.
    if (command === "import") yes.push("--unconfined");
    const given = [command, ...words.map((word) => word.replace(/^~/, home)), ...yes];
    const { code, printed } = await mortise(given);
    // `doctor` fails because it finds the account that was not connected.
    expect(code, `mortise ${given.join(" ")}\n${printed}`).toBe(command === "doctor" ? 1 : 0);
    shown[command] = printed;
  }
  expect(shown).toMatchObject({
    tools: expect.stringContaining("memory.save"),
    doctor: expect.stringContaining("mortise connect github"),
    import: expect.stringContaining("notes.look"),
    audit: expect.stringContaining("memory.save"),
  });
});
