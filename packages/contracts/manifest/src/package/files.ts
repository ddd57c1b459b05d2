/** A package's files by relative path, with `/` between folders. Text counts as UTF-8. */
export type PackageFiles = ReadonlyMap<string, Uint8Array | string>;

export const MANIFEST_FILE = "manifest.toml";
