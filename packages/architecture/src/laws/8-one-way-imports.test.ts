import { expect, test } from "vitest";
import { one, packageAt, trial } from "../../test/tree.js";
import { oneWayImports } from "./8-one-way-imports.js";

const { standing, plant } = trial(oneWayImports);

test("imports point one way", () => {
  expect(standing).toEqual([]);
});

const wholeLayout = {
  ...packageAt("contracts/views"),
  ...packageAt("runtime/sandbox"),
  ...packageAt("runtime/testkit"),
  ...packageAt("apps/console"),
};

test.each([
  ["contracts/powers/src/planted.ts", "@mortise/views"],
  ["contracts/views/src/planted.ts", "@mortise/manifest/internal/schemas"],
  ["runtime/store/src/planted.test.ts", "@mortise/host"],
  ["runtime/mcp/src/planted.ts", "@mortise/sandbox"],
  ["runtime/host/test/planted.ts", "@mortise/testkit"],
  ["runtime/host/src/planted.ts", "../../mcp/src/index.js"],
  ["bundles/memory/src/planted.ts", "@mortise/testkit"],
  ["bundles/memory/src/planted.test.ts", "@mortise/host"],
  ["bundles/memory/src/planted.ts", "@mortise/github"],
  ["bundles/memory/src/planted.ts", "@mortise/embed"],
  ["bundles/catalog/src/planted.ts", "@mortise/console"],
  ["apps/console/src/planted.ts", "@mortise/cli"],
])("catches %s importing %s", (path, specifier) => {
  const planted = { ...wholeLayout, [path]: `import type { A } from "${specifier}";` };
  expect(plant(planted)).toEqual(one(`may not import ${specifier}`));
});

test("lets each layer import those before it", () => {
  const planted = {
    "contracts/manifest/src/planted.ts": 'import "@mortise/views";',
    "runtime/testkit/src/planted.ts": 'import "@mortise/sandbox"; import "@mortise/mcp";',
    "bundles/memory/src/planted.test.ts": 'import "@mortise/testkit";',
    "apps/console/src/planted.ts": 'import "@mortise/catalog";',
    "apps/cli/src/planted.ts": 'import "@mortise/console";',
    "e2e/src/planted.test.ts": 'import "@mortise/console";',
  };
  expect(plant({ ...wholeLayout, ...planted })).toEqual([]);
});

test("catches a dependency that points back", () => {
  const planted = packageAt("runtime/store", {
    peerDependencies: { pg: "*", "@mortise/host": "*" },
  });
  expect(plant(planted)).toEqual(one("may not depend on @mortise/host"));
});

test("lets a test use one of the repository's tools, and catches source that does", () => {
  const importedBy = (file: string) =>
    plant({ [`runtime/store/${file}`]: 'import "@mortise/embed";' });
  expect(importedBy("test/planted.ts")).toEqual([]);
  expect(importedBy("src/planted.ts")).toEqual(one("may not import @mortise/embed"));
});

test.each([
  ['import { h } from "preact";', "preact"],
  ['import { type VNode } from "preact";', "preact"],
  ['import "preact/hooks";', "preact"],
  ['export * from "preact";', "preact"],
  ['await import("@mortise/store/sqlite");', "@mortise/store"],
])("catches published source that loads a devDependency: %s", (code, name) => {
  const planted = { "apps/console/src/planted.ts": code };
  expect(plant(planted)).toEqual(one(`${name} is only a devDependency of @mortise/console`));
});

test("lets a devDependency give types, serve a test, be bundled or be a peer too", () => {
  const planted = {
    "apps/console/src/planted.ts": `import type { VNode } from "preact";
      export type * from "preact";
      export type Hooks = typeof import("preact/hooks");`,
    "apps/console/src/planted.test.ts": 'import "preact";',
    "apps/console/web/planted.ts": 'import "preact";',
    "apps/cli/src/planted.ts": 'import "tar";',
    "runtime/store/src/planted.ts": 'import "pg";',
  };
  expect(plant(planted)).toEqual([]);
});

test("catches a package that has no place in the order", () => {
  expect(plant(packageAt("runtime/utils"))).toEqual(one("no layer"));
});

test.each([
  ["planted.ts", 'import { readFile } from "node:fs";', "no node:fs"],
  ["planted.ts", "Buffer.from(text);", "no Buffer"],
  ["planted.ts", "await fetch(url);", "no fetch"],
  ["planted.ts", 'import { createHash } from "node:crypto";', "no node:crypto"],
  ["planted.ts", 'import { sha256 } from "./digest/sha256.node.js";', "no node:crypto"],
  ["digest/sha256.node.ts", 'import { randomBytes } from "node:crypto";', "no node:crypto"],
  ["digest/sha256.browser.ts", "export {};", "no node:crypto"],
])("catches a contract that a browser cannot run, in %s: %s", (file, code, message) => {
  expect(plant({ [`contracts/manifest/src/${file}`]: code })).toEqual(one(message));
});
