import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join, sep } from "node:path";

/**
 * A folder's files, each read when it is first asked for. After a parse it holds just the manifest
 * and what that names, so nothing here has to know which keys name files.
 */
export class FolderFiles extends Map<string, Uint8Array> {
  readonly #folder: string;

  constructor(folder: string) {
    super();
    this.#folder = realpathSync(folder);
  }

  override has(path: string): boolean {
    return this.get(path) !== undefined;
  }

  override get(path: string): Uint8Array | undefined {
    const file = join(this.#folder, path);
    if (!super.has(path) && this.#holds(file)) this.set(path, readFileSync(file));
    return super.get(path);
  }

  /** What a link reaches outside the folder is no part of the package. */
  #holds(file: string): boolean {
    return (
      existsSync(file) &&
      statSync(file).isFile() &&
      realpathSync(file).startsWith(this.#folder + sep)
    );
  }
}
