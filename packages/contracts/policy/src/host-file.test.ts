import { Ajv } from "ajv";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { hostFile } from "./host-file.js";
import { formatHostFile, parseHostFile, type HostFile } from "./index.js";

const EXAMPLE = `[[extensions]]
source = "tides"

[groups]
interns = ["ada@acme.example"]

[[rules]]
name = "Write only in acme"
tools = ["tides.*"]
writes = true
when = 'input.owner != "acme"'
then = "deny"

[[rules]]
over = { calls = 50, per = "1h" }
then = "deny"
`;

function read(source: string | Uint8Array): HostFile {
  const result = parseHostFile(source);
  if (!result.ok) throw new Error(JSON.stringify(result.issues));
  return result.file;
}

describe("reading mortise.toml", () => {
  it.each([
    ["a byte order mark", `\uFEFF${EXAMPLE}`],
    ["Windows line endings", EXAMPLE.replaceAll("\n", "\r\n")],
    ["UTF-16", Buffer.from(`\uFEFF${EXAMPLE}`, "utf16le")],
  ])("reads a file with %s like a clean one", (_, saved) => {
    expect(read(saved)).toEqual(read(EXAMPLE));
  });

  it.each([
    ["tools =", "tool =", 9, 'Did you mean "tools"?'],
    ['then = "deny"', 'then = "block"', 12, '"deny"'],
    ['"1h"', '"hourly"', 15, 'such as "1h"'],
    ['"1h"', '"400d"', 15, 'at most "366d"'],
    ["calls = 50", "calls = 0", 15, "1"],
    ['["tides.*"]', "[]", 9, "at least 1"],
    ['["ada@acme.example"]', '[" ada"]', 5, "spaces"],
    ["writes = true", 'writes = "yes"', 10, "true or false"],
    ["[groups]", "[groups]]", 4, "not valid TOML"],
  ])("gives the line and a fix when %s becomes %s", (good, bad, line, advice) => {
    expect(parseHostFile(EXAMPLE.replace(good, bad))).toMatchObject({
      ok: false,
      issues: [{ line, message: expect.stringContaining(advice) }],
    });
  });

  it("refuses an empty file, because applying it would remove every rule", () => {
    expect(parseHostFile("")).toMatchObject({ ok: false, issues: [{ code: "empty_file" }] });
  });

  it("finds the line of an issue that the host reports", () => {
    const result = parseHostFile(EXAMPLE);
    const issue = {
      severity: "error",
      code: "x",
      path: ["rules", 0, "when"],
      message: "No.",
    } as const;
    expect(result.ok && result.locate(issue)).toMatchObject({ path: "rules[0].when", line: 11 });
  });
});

it("reads back whatever it writes", () => {
  const text = fc.string({
    unit: fc.constantFrom(...Array.from("a é'\"\\\n\r\t#.=[]\u007f😀")),
    minLength: 1,
  });
  const name = fc.stringMatching(/^[a-z][a-z@.:"' ]{0,8}[a-z]$/);
  const files = fc.tuple(text, text, name).map(([when, manifest, user]): HostFile => ({
    guard: false,
    audit: { results: true },
    extensions: [{ source: "mcp:notes", manifest, config: { [user]: when }, users: [user] }],
    groups: { [user]: [user] },
    destinations: { "notes.share": ["{with}"] },
    rules: [{ name: user, when, over: { calls: 2, per: "5m" }, then: "ask" }],
    permissions: { [user]: { "notes.share": "trust" } },
  }));
  fc.assert(
    fc.property(files, (file) => {
      expect(read(formatHostFile(file))).toEqual(file);
    }),
    { seed: 1, numRuns: 300 },
  );
  expect(read(formatHostFile({}))).toEqual({});
});

describe("the JSON Schema for editors", () => {
  const published = z.toJSONSchema(hostFile.meta({ title: "mortise.toml" }), {
    io: "input",
    target: "draft-7",
  });

  it("is current", async () => {
    await expect(`${JSON.stringify(published, null, 2)}\n`).toMatchFileSnapshot(
      "../mortise.schema.json",
    );
  });

  it("accepts the example, and refuses a misspelt key", () => {
    const validate = new Ajv({ strict: false }).compile(published);
    expect([read(EXAMPLE), { rule: [] }].map((file) => validate(file))).toEqual([true, false]);
  });
});
