import { posix } from "node:path";
import type { Node } from "oxc-parser";
import type { File, Violation } from "./file.js";
import { BUNDLES, CATALOG, isIn } from "./layout.js";

const DEPENDENCY_KINDS = [
  "dependencies",
  "devDependencies",
  "optionalDependencies",
  "peerDependencies",
] as const;

type Table<Value = string> = Readonly<Record<string, Value>>;

interface PackageJson extends Partial<Record<(typeof DEPENDENCY_KINDS)[number], Table>> {
  readonly name: string;
  readonly private?: boolean;
  readonly files?: readonly string[];
  readonly scripts?: Table;
  readonly imports?: Table<string | Table>;
}

export interface Package {
  readonly name: string;
  /** With a closing slash. */
  readonly folder: string;
  readonly file: File;
  readonly json: PackageJson;
  /** Of every kind. */
  readonly dependencies: readonly string[];
}

/** A law lists the places where a repository breaks it. */
export type Law = (repository: Repository) => Violation[];

/** All that the laws look at. It is made of paths and text, so a test can make any it likes. */
export class Repository {
  readonly files: readonly File[];
  readonly packages: readonly Package[];

  /** Of two files with one path, the later counts. */
  constructor(files: readonly File[]) {
    this.files = [...new Map(files.map((file) => [file.path, file])).values()];
    this.packages = this.files
      .filter(({ path }) => /^(packages(\/[^/]+){1,2}|tools\/[^/]+)\/package\.json$/.test(path))
      .map(packageOf);
  }

  /** Every package in `packages/bundles` but their collector. */
  get bundles(): Package[] {
    return this.packages.filter(({ folder }) => isIn(folder, BUNDLES) && folder !== CATALOG);
  }

  file(path: string): File | undefined {
    return this.files.find((file) => file.path === path);
  }

  /** The code in these folders, tests included. */
  code(...folders: string[]): File[] {
    return this.files.filter(({ path, isCode }) => isCode && isIn(path, ...folders));
  }

  /** The code in these folders, without tests. */
  source(...folders: string[]): File[] {
    return this.code(...folders).filter(({ isTest }) => !isTest);
  }
}

/** A violation for each node that `objection` has a message for. */
export function search(
  files: readonly File[],
  objection: (node: Node, file: File) => string | false | undefined,
): Violation[] {
  return files.flatMap((file) =>
    file.syntax.nodes.flatMap((node) => {
      const message = objection(node, file);
      return message ? [file.violation(message, node)] : [];
    }),
  );
}

function packageOf(file: File): Package {
  const json = JSON.parse(file.text) as PackageJson;
  const dependencies = DEPENDENCY_KINDS.flatMap((kind) => Object.keys(json[kind] ?? {}));
  return { name: json.name, folder: `${posix.dirname(file.path)}/`, file, json, dependencies };
}
