import { existsSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, join, resolve } from "node:path";
import type { Confinement } from "@mortise/manifest";
import { findModules, SCRIPT } from "./program.js";

const PROJECT_FILES = ["package.json", "pyproject.toml"];

/**
 * Proposes grants for the paths that a server's arguments name: a folder to change, the package
 * around a script to read, and any other file to read.
 */
export function proposeGrants({
  args = [],
  cwd,
}: {
  readonly args?: readonly string[] | undefined;
  readonly cwd?: string | undefined;
}): Confinement {
  const paths = args
    .map((word) => word.replace(/^--?[\w-]+=/, "").replace(/^~(?=\/|$)/, () => homedir()))
    .filter((word) => /^\.|\//.test(word) || SCRIPT.test(word))
    // A server with no folder of its own resolves a relative path in each client's project.
    .filter((word) => cwd !== undefined || isAbsolute(word))
    .map((word) => resolve(cwd ?? "/", word))
    .filter((path) => existsSync(path));
  const isFolder = (path: string): boolean => statSync(path).isDirectory();
  const code = paths
    .filter((path) => !isFolder(path))
    .flatMap((file) => [file, realpathSync(file)].map(findCode));
  const toGrants = (found: string[]): string[] => [
    ...new Set(found.map((path) => realpathSync(path))),
  ];
  return { read: toGrants(code), write: toGrants(paths.filter(isFolder)) };
}

/** The package that a script belongs to, or else the file itself. */
export function findCode(file: string): string {
  const modules = findModules(file);
  if (modules) return modules;
  for (
    let folder = dirname(file);
    SCRIPT.test(file) && folder !== homedir() && folder !== dirname(folder);
    folder = dirname(folder)
  ) {
    if (PROJECT_FILES.some((name) => existsSync(join(folder, name)))) return folder;
  }
  return file;
}
