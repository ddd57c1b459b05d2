import { createRequire } from "node:module";

let known: string | undefined;

/** This package's version, read on first use. */
export function ownVersion(): string {
  known ??= (createRequire(import.meta.url)("../package.json") as { version: string }).version;
  return known;
}
