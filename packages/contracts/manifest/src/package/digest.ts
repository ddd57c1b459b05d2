import { sha256 } from "#sha256";
import { bytesOf } from "../text/bytes.js";
import type { PackageFiles } from "./files.js";

export function digestOf(source: string | Uint8Array): string {
  return `sha256:${sha256(bytesOf(source))}`;
}

/** Pins a package: `sha256:` and a hash over every path and its bytes, in whatever order. */
export function packageDigest(files: PackageFiles): string {
  const entries = [...files]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([path, content]) => [path, digestOf(content)]);
  return digestOf(JSON.stringify(entries));
}
