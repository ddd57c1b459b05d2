import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

const tsconfig = {
  extends: here("../../../tsconfig.base.json"),
  compilerOptions: { lib: ["ES2023", "WebWorker"], types: [], noUnusedLocals: true },
};

/** A bundle's folder that lasts for one test, and the two steps of its build. */
export function bundleFolder(files: Record<string, string | Uint8Array>) {
  const folder = mkdtempSync(join(tmpdir(), "my bundle #"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  symlinkSync(here("../node_modules"), join(folder, "node_modules"), "junction");
  const project = {
    "package.json": '{"type":"module"}',
    "tsconfig.json": JSON.stringify(tsconfig),
  };
  for (const [path, content] of Object.entries({ ...project, ...files })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }

  function node(...args: string[]) {
    const run = spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8" });
    return { status: run.status, output: run.stdout + run.stderr };
  }
  return {
    folder,
    node,
    embed: () => node(here("../bin/embed.js")),
    compile: () => node(here("../../../node_modules/typescript/bin/tsc"), "--pretty", "false"),
  };
}

/** A manifest for the extension `acme-desk`, whose tools take code unless they have `http`. */
export const manifestWith = (tools: string) => `schema_version = "mortise.extension.v1"
id = "acme-desk"
name = "Acme Desk"
version = "1.0.0"
description = "A help desk."
runtime = { kind = "first_party", service = "acme-desk" }
tool_defaults = { default_permission = "ask" }
${tools}`;

export const QUIET_SUCCESS = { status: 0, output: "" };
