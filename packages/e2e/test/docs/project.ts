import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseManifest } from "@mortise/manifest";
import { generateTypes } from "@mortise/manifest/internal/codegen";
import { wholeManifest } from "./manifests.js";
import { blocksOf, filesNamed, ROOT, type Block, type Page } from "./pages.js";

/** What a fragment may take to be the reader's own, with its type. All else it has to import. */
const GIVEN: Record<string, string> = {
  host: 'import("@mortise/host").Host',
  agent: 'import("@mortise/host").Agent',
  app: 'import("hono").Hono',
  user: "string",
  code: "string",
  token: "string",
  uri: "string",
  askTheOwner: "(question: unknown) => Promise<boolean>",
  tellPrivately: "(user: string, text: string) => Promise<void>",
  bridge: 'import("@modelcontextprotocol/ext-apps/app-bridge").AppBridge',
  client: 'import("@modelcontextprotocol/client").Client',
  vendor: 'import("@mortise/testkit").FakeVendor',
  serve: '(vendor: import("@mortise/testkit").FakeVendor) => void',
  calls: 'Parameters<typeof import("@mortise/testkit").toolConformance>[0]["calls"]',
};

/** The libraries that examples use, by a folder that has them installed. */
const LIBRARIES = {
  ".": "@types/node vitest",
  "packages/runtime/host": "ai @openai/agents express @types/express fastify zod",
  "packages/e2e":
    "hono @hono/node-server @modelcontextprotocol/client @modelcontextprotocol/ext-apps",
};

/** An example that imports anything else needs a model, a vendor, a server or the reader's files. */
const OFFLINE =
  /^(zod|@mortise\/(surfaces.*|powers|policy|views|manifest|contributions|adapters|channel-kit.*|store\/sqlite|host|mcp|openapi|sandbox\/.*|memory|catalog))$/;

/** The lines around a block that is cut out of a longer file. */
const EXCERPTS: Record<string, (code: string) => string> = {
  "docs/authoring.md": (code) => `import { defineTools } from "@mortise/adapters";
    import type { TidesTools } from "./generated.js";
    declare function watched(state: unknown): Promise<string[]>;
    ${code}});`,
};

const FORECAST = `[[tools]]
id = "tides.forecast"
input.harbour = { type = "string" }`;

/** Where a block is in the project, without its ending. A first line of `// host.ts` names it. */
export function fileOf({ page, code, name }: Block): string {
  const own = /^\/\/ (\S+)\.ts\n/.exec(code)?.[1];
  return `${page.path}/${own ?? `block-${name.split(" ").at(-1)}`}`;
}

export function runsAlone({ page, code }: Block): boolean {
  const imports = [...code.matchAll(/^import (?!type ).*? from "(.*?)"/gms)];
  const bare = code.replaceAll(/".*?"|'.*?'|`[^`]*`|\/\/.*/g, "");
  const leansOn = (name: string) =>
    new RegExp(String.raw`(?<![\w.])${name}(?![\w:])`).test(bare) &&
    !new RegExp(String.raw`\b(const|import) [^=;]*\b${name}\b`).test(bare);
  return (
    !(page.path in EXCERPTS) &&
    imports.every(([, from = ""]) => OFFLINE.test(from)) &&
    !Object.keys(GIVEN).some(leansOn)
  );
}

/** Makes a reader's project, which holds these blocks and sees only the built packages. */
export function writeProject(folder: string, blocks: readonly Block[]): void {
  function place(path: string): string {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    return join(folder, path);
  }
  const write = (path: string, text: string) => writeFileSync(place(path), text);
  const link = (name: string, to: string) =>
    symlinkSync(join(ROOT, to), place(`node_modules/${name}`));

  for (const [owner, names] of Object.entries(LIBRARIES)) {
    for (const name of names.split(" ")) link(name, `${owner}/node_modules/${name}`);
  }
  for (const file of filesNamed("package.json")) {
    link(JSON.parse(readFileSync(join(ROOT, file), "utf8")).name, dirname(file));
  }

  for (const block of blocks) {
    const { page, code } = block;
    write(`${fileOf(block)}.ts`, EXCERPTS[page.path]?.(code) ?? code);
    if (code.includes("TidesTools")) write(`${page.path}/generated.ts`, typesFor(page));
    if (code.includes("./index.js")) {
      const chat = 'export declare const chat: import("@mortise/adapters").Bundle;';
      write(`${page.path}/index.d.ts`, chat);
    }
  }
  const given = Object.entries(GIVEN).map(([name, type]) => `declare const ${name}: ${type};`);
  write("given.d.ts", given.join("\n"));
  write("package.json", JSON.stringify({ type: "module" }));
  const compilerOptions = {
    strict: true,
    module: "nodenext",
    target: "es2023",
    types: ["node"],
    skipLibCheck: true,
  };
  write("tsconfig.json", JSON.stringify({ compilerOptions }));
}

/** What `mortise types` writes for the page's first manifest, or else for a forecast tool. */
function typesFor(page: Page): string {
  const result = parseManifest(wholeManifest(blocksOf("toml", [page])[0]?.code ?? FORECAST));
  if (!result.ok) throw new Error(`The first manifest of ${page.path} is not valid.`);
  return generateTypes(result.manifest);
}
