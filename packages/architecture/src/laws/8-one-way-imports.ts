import { isBuiltin } from "node:module";
import type { File, Violation } from "../model/file.js";
import { listImports, type Import } from "../model/imports.js";
import { AMBIENT_GLOBALS, BUNDLES, CATALOG, CONTRACTS, isIn, TESTKIT } from "../model/layout.js";
import { perFile } from "../model/per-file.js";
import type { Law, Package, Repository } from "../model/repository.js";
import { globalsUsed, getName } from "../model/syntax.js";

/** A package may import only from earlier layers, and not from others in its own layer. */
const LAYERS = [
  "contracts/surfaces",
  "contracts/powers",
  "contracts/views",
  "contracts/manifest",
  "contracts/policy",
  "contracts/contributions",
  "contracts/adapters",
  "contracts/channel-kit",
  "runtime/store",
  "runtime/host",
  "runtime/(mcp|sandbox|sources|openapi)",
  "runtime/testkit",
  "bundles/(?!catalog/)[^/]+",
  "bundles/catalog",
  "apps/console",
  "apps/cli",
  "(e2e|architecture)",
].map((folder) => new RegExp(`^packages/${folder}/$`));

/**
 * Imports follow the layers, published code declares its dependencies, and contracts are portable.
 */
export const oneWayImports: Law = (repository) =>
  repository.packages
    .filter(({ folder }) => isIn(folder, "packages/"))
    .flatMap((owner) => {
      if (findLayer(owner) < 0) return [owner.file.violation("This package belongs to no layer.")];
      const portable = isIn(owner.folder, CONTRACTS) ? repository.source(owner.folder) : [];
      return [
        ...dependencies(repository, owner),
        ...repository.code(owner.folder).flatMap((file) => imports(repository, owner, file)),
        ...shipped(repository, owner).flatMap((file) => uninstalledImports(owner, file)),
        ...portable.flatMap((file) => platformUses(repository, owner, file)),
      ];
    });

function findLayer({ folder }: Package): number {
  return LAYERS.findIndex((layer) => layer.test(folder));
}

function mayUse(owner: Package, used: Package | undefined, inTests: boolean): boolean {
  if (used === owner) return true;
  if (!used || findLayer(used) < 0) return false;
  if (isIn(owner.folder, BUNDLES) && owner.folder !== CATALOG) {
    return isIn(used.folder, CONTRACTS) || (inTests && used.folder === TESTKIT);
  }
  return findLayer(used) < findLayer(owner);
}

function dependencies(repository: Repository, owner: Package): Violation[] {
  return repository.packages
    .filter(({ name }) => owner.dependencies.includes(name))
    .filter((used) => {
      const forDevelopment = used.name in (owner.json.devDependencies ?? {});
      const isBuildTool = forDevelopment && isIn(used.folder, "tools/");
      return !isBuildTool && !mayUse(owner, used, forDevelopment);
    })
    .map(({ name }) => owner.file.violation(`${owner.name} may not depend on ${name}.`));
}

function imports(repository: Repository, owner: Package, file: File): Violation[] {
  return listImports(file)
    .filter(({ specifier, target }) => {
      if (specifier.startsWith(".")) return !isIn(target, owner.folder);
      const used = repository.packages.find(({ name }) => name === target);
      const isTestTool = file.isTest && used !== undefined && isIn(used.folder, "tools/");
      return target.startsWith("@mortise/") && !isTestTool && !mayUse(owner, used, file.isTest);
    })
    .map((taken) => file.violation(`${owner.name} may not import ${taken.specifier}.`, taken));
}

/**
 * The source files that are published directly or compiled one by one. Bundled code is excluded.
 */
function shipped(repository: Repository, { folder, json }: Package): File[] {
  const entries = json.private ? [] : (json.files ?? ["src"]);
  return repository.source(...entries.map((one) => `${folder}${one === "dist" ? "src" : one}/`));
}

function uninstalledImports({ name, json }: Package, file: File): Violation[] {
  const { devDependencies = {}, dependencies: own, peerDependencies, optionalDependencies } = json;
  const installed = { ...own, ...peerDependencies, ...optionalDependencies };
  return listImports(file)
    .filter(({ isErased }) => !isErased)
    .filter(({ target }) => target in devDependencies && !(target in installed))
    .map((taken) => {
      const advice = 'Move it to "dependencies", or use "import type".';
      return file.violation(`${taken.target} is only a devDependency of ${name}. ${advice}`, taken);
    });
}

function platformUses(repository: Repository, owner: Package, file: File): Violation[] {
  const advice = "A contract does no I/O and runs in a browser";
  return [
    ...listImports(file)
      .filter(({ specifier }) => isBuiltin(specifier))
      .filter((taken) => !isHashing(taken) || !hasBrowserTwin(repository, owner, file))
      .map((taken) => file.violation(`${advice}: no ${taken.specifier}.`, taken)),
    ...platformGlobals(file).map((node) => file.violation(`${advice}: no ${getName(node)}.`, node)),
  ];
}

const platformGlobals = perFile(({ syntax }) =>
  globalsUsed(syntax, [...AMBIENT_GLOBALS, "Buffer"]),
);

function isHashing({ specifier, values }: Import): boolean {
  return specifier === "node:crypto" && values.join() === "createHash";
}

/** Whether browsers always get a `@noble/hashes` implementation instead of this file. */
function hasBrowserTwin(repository: Repository, owner: Package, file: File): boolean {
  const findSource = (built = ""): File | undefined =>
    repository.file(owner.folder + built.replace(/^\.\/dist\/(.*)\.js$/, "src/$1.ts"));
  const listTargets = (importer: File): string[] =>
    listImports(importer).map(({ target }) => target);

  const isSwapped = Object.values(owner.json.imports ?? {}).some((conditions) => {
    if (typeof conditions === "string" || findSource(conditions.default) !== file) return false;
    const twin = findSource(conditions.browser);
    return twin !== undefined && listTargets(twin).includes("@noble/hashes");
  });
  return isSwapped && !repository.source(owner.folder).flatMap(listTargets).includes(file.path);
}
