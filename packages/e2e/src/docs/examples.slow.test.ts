import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { catalog } from "@mortise/catalog";
import { createHost } from "@mortise/host";
import { parseHostFile } from "@mortise/policy";
import { inMemory } from "@mortise/store/sqlite";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { formatIssue, parseManifest } from "@mortise/manifest";
import { wholeManifest } from "../../test/docs/manifests.js";
import { blocksOf, ROOT } from "../../test/docs/pages.js";
import { fileOf, runsAlone, writeProject } from "../../test/docs/project.js";

const RUNNER = fileURLToPath(new URL("../../test/docs/run-examples.js", import.meta.url));

describe("the manual's TypeScript", () => {
  const blocks = blocksOf("ts");
  const run = (program: string, args: string[]) => {
    const { status, stdout, stderr } = spawnSync(program, args, { cwd: folder, encoding: "utf8" });
    return { status, stdout, stderr };
  };
  let folder: string;
  let compiled: ReturnType<typeof run>;

  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), "mortise-docs-"));
    writeProject(folder, blocks);
    compiled = run(join(ROOT, "node_modules/.bin/tsc"), []);
  }, 240_000);
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  it("type-checks against the built packages", () => {
    expect(blocks.length).toBeGreaterThan(40);
    expect(compiled.stdout).toBe("");
    expect(compiled.status).toBe(0);
  });

  it("runs offline, where it stands alone", () => {
    const files = blocks.filter(runsAlone).map((block) => join(folder, `${fileOf(block)}.js`));
    expect(files.length).toBeGreaterThan(12);
    const { status, stdout, stderr } = run(process.execPath, [RUNNER, ...files]);
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    expect(stdout).toContain("memory is installed on first start");
  });
});

const isHostFile = ({ code }: { code: string }) => code.startsWith("# mortise.toml");

it.each(blocksOf("toml").filter(isHostFile))("$name applies to an empty host", async ({ code }) => {
  const host = await createHost({ store: inMemory(), catalog });
  onTestFinished(() => host.close());
  const result = parseHostFile(code);
  if (!result.ok) throw new Error(JSON.stringify(result.issues));
  await (await host.configuration.plan(result.file)).apply();
  expect((await host.configuration.plan(result.file)).changes).toEqual([]);
});

const manifests = blocksOf("toml").filter((block) => !isHostFile(block));

it.each(manifests)("$name is a manifest with no error or warning", ({ code }) => {
  expect(parseManifest(wholeManifest(code)).issues.map((issue) => formatIssue(issue))).toEqual([]);
});

it.each(blocksOf("json"))("$name parses", ({ code }) => {
  expect(() => JSON.parse(code)).not.toThrow();
});
