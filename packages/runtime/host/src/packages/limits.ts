import type { PackageFiles } from "@mortise/manifest";
import { MortiseError, printable } from "@mortise/surfaces";

const MAX_BYTES = 50 * 1024 * 1024;
export const MAX_FILES = 5_000;
export const MAX_DEPTH = 64;

// A backslash and a drive letter lead out of a folder on Windows.
const LEAVES = /(^|\/)\.{0,2}(\/|$)|\\|^[a-z]:/i;

/** Refuses files that no folder could hold, or that are over a package's limits. */
export function assertPackable(files: PackageFiles): void {
  let bytes = 0;
  for (const [path, content] of files) {
    const shown = `"${path.slice(0, 200)}"`;
    if (LEAVES.test(path)) {
      throw refusal(`has a path, ${shown}, that could leave it. Use plain names joined by "/"`);
    }
    if (/\p{Cc}/u.test(path)) throw refusal(`has a control character in ${shown}. Rename it`);
    if (path.split("/").length > MAX_DEPTH + 1) {
      throw refusal(`has folders nested over ${MAX_DEPTH} deep`);
    }
    bytes += Buffer.byteLength(content);
  }
  assertWithinLimits(files.size, bytes);
}

export function assertWithinLimits(files: number, bytes: number): void {
  if (files > MAX_FILES) throw refusal(`has over ${MAX_FILES} files. Bundle its code`);
  if (bytes > MAX_BYTES) throw refusal("is over 50 MiB. Remove what it does not need");
}

export function refusal(problem: string): MortiseError {
  return new MortiseError("invalid_package", printable(`The package ${problem}.`));
}
