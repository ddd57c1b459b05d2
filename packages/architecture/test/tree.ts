import { fileURLToPath } from "node:url";
import { expect } from "vitest";
import { File, type Violation } from "../src/model/file.js";
import { readTree } from "../src/model/read-tree.js";
import { Repository, type Law } from "../src/model/repository.js";

const root = fileURLToPath(new URL("../../..", import.meta.url));

export const tree = new Repository(readTree(root).map(([path, text]) => new File(path, text)));

/** Text by its path under `packages/`. */
export type Planted = Record<string, string>;

const describe = ({ path, line, message }: Violation) => `${path}:${line} ${message}`;

/** Runs a law on this repository, and on variations of it. */
export function trial(law: Law) {
  const standing = law(tree).map(describe);
  return {
    standing,
    /** The violations that these files add. */
    plant: (planted: Planted) => {
      const files = Object.entries(planted).map(
        ([path, text]) => new File(`packages/${path}`, text),
      );
      const found = law(new Repository([...tree.files, ...files])).map(describe);
      return found.filter((violation) => !standing.includes(violation));
    },
  };
}

/** The package.json of a new package, or of an existing one with more fields. */
export function packageAt(folder: string, fields: object = {}): Planted {
  const existing = tree.packages.find((found) => found.folder === `packages/${folder}/`);
  const json = { name: `@mortise/${folder.split("/").at(-1)}`, ...existing?.json, ...fields };
  return { [`${folder}/package.json`]: JSON.stringify(json) };
}

/** Matches exactly one violation, which says `text`. */
export const one = (text: string) => [expect.stringContaining(text)];
