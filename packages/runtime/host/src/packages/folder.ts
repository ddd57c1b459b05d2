import { readdir, readFile, realpath, stat } from "node:fs/promises";
import { join, sep } from "node:path";
import { MortiseError, printable } from "@mortise/surfaces";

const MAX_BYTES = 50 * 1024 * 1024;
const MAX_FILES = 5_000;
const MAX_DEPTH = 64;
// An author's tools and secrets, which are no part of a package.
const LEFT_OUT =
  /^(\.git|node_modules|\.mortise|\.env(\..+)?|\.npmrc|\.DS_Store|mortise\.(db.*|key))$/;

/** Reads all of a package's files. It is measured first, so one that is too large fails at once. */
export async function readFolder(folder: string): Promise<Map<string, Uint8Array>> {
  const root = await realpath(folder);
  const locations = new Map<string, string>();
  let entries = 0;
  let bytes = 0;

  async function visit(directory: string, parents: readonly string[]): Promise<void> {
    if (parents.length > MAX_DEPTH) {
      throw refusal(`has folders nested over ${MAX_DEPTH} deep, or a link that loops`);
    }
    for (const name of await readdir(directory)) {
      if (LEFT_OUT.test(name)) continue;
      const path = [...parents, name].join("/");
      const location = await realpath(join(directory, name)).catch(() => undefined);
      if (!location || !`${location}${sep}`.startsWith(join(root, sep))) {
        throw refusal(
          `has a link, "${path}", that is broken or leaves it. Put a copy there instead`,
        );
      }
      const entry = await stat(location);
      // Links to folders can multiply a few entries without end.
      if (++entries > MAX_FILES * 4) throw refusal(`has over ${MAX_FILES} files and folders`);
      if (entry.isDirectory()) await visit(location, [...parents, name]);
      else if (entry.isFile()) add(path, location, entry.size);
      else throw refusal(`holds "${path}", which is neither a file nor a folder. Remove it`);
    }
  }

  function add(path: string, location: string, size: number): void {
    locations.set(path, location);
    bytes += size;
    if (locations.size > MAX_FILES) throw refusal(`has over ${MAX_FILES} files. Bundle its code`);
    if (bytes > MAX_BYTES) throw refusal("is over 50 MiB. Remove what it does not need");
  }

  await visit(root, []);
  const files = new Map<string, Uint8Array>();
  for (const [path, location] of locations) files.set(path, await readFile(location));
  return files;
}

function refusal(problem: string): MortiseError {
  return new MortiseError("invalid_package", printable(`The package ${problem}.`));
}
