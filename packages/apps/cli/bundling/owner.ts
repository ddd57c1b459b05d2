import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

export interface Package {
  readonly folder: string;
  readonly name: string;
  readonly version: string;
  readonly license?: string;
  readonly dependencies: Readonly<Record<string, string>>;
  readonly peerDependencies: Readonly<Record<string, string>>;
}

/** The package that a file belongs to. */
export function ownerOf(path: string): Package {
  const folder = dirname(path);
  if (folder === path) throw new Error("A bundled file belongs to no package.");
  const file = join(folder, "package.json");
  const json = (existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {}) as Partial<Package>;
  const { name, version, license, dependencies = {}, peerDependencies = {} } = json;
  // Some packages keep a stub in a subfolder, to set its module format.
  if (!name || !version) return ownerOf(folder);
  return { folder, name, version, license, dependencies, peerDependencies };
}
