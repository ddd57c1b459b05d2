import { open, readFile, rename } from "node:fs/promises";
import { dirname } from "node:path";
import { parseKey, type Key, type KeySource } from "./keys.js";

/** Keys in a file that only its owner can read, one to a line. */
export function keyFile(path: string): KeySource {
  return {
    location: path,
    async load() {
      const bytes = await readFile(path).catch((error: NodeJS.ErrnoException) => {
        if (error.code === "ENOENT") return Buffer.alloc(0);
        throw error;
      });
      // PowerShell restores a file as UTF-16, with this mark.
      const text = bytes.toString(bytes[0] === 0xff && bytes[1] === 0xfe ? "utf16le" : "utf8");
      return (text.match(/\S+/g) ?? []).map((line) => parseKey(line, path));
    },
    save: (keys) => replaceDurably(path, keys),
  };
}

// Only a process that holds the store's write lock saves, so one temporary name is enough.
async function replaceDurably(path: string, keys: readonly Key[]): Promise<void> {
  const draft = await open(`${path}.tmp`, "w", 0o600);
  try {
    await draft.writeFile(keys.map((key) => `${key.bytes.toString("base64")}\n`).join(""));
    await draft.sync();
  } finally {
    await draft.close();
  }
  await rename(`${path}.tmp`, path);
  if (process.platform === "win32") return;
  const folder = await open(dirname(path), "r");
  await folder.sync().finally(() => folder.close());
}
