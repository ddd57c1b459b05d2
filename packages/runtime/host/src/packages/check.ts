import { createReadStream } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import type { ManifestResult, PackageResult } from "@mortise/manifest";
import { MortiseError, printable } from "@mortise/surfaces";
import { readFolder } from "./folder.js";
import { formatOfFile, formatOfPackage } from "./formats.js";

// One byte past the largest manifest of any format, so that the parser can name its own limit.
const MAX_READ = 1024 * 1024 + 1;

/** The verdict on a package or a manifest, with the file that its issues point into. */
export type CheckResult = ManifestResult & { readonly file: string };

/** Validates a package's folder, assets included, or a lone manifest file, in any format. */
export async function checkPath(path: string): Promise<CheckResult> {
  try {
    const entry = await stat(path);
    if (entry.isDirectory()) {
      const result = await readPackage(path);
      if (!result.ok) return result;
      return {
        ok: true,
        manifest: result.package.manifest,
        issues: result.issues,
        file: result.file,
      };
    }
    const source = await buffer(createReadStream(path, { end: MAX_READ - 1 }));
    return { ...formatOfFile(path).parseManifest(source), file: path };
  } catch (error) {
    const { code, message } = unreadable(error, path);
    const issue = { severity: "error", code, path: "", line: 1, column: 1, message } as const;
    return { ok: false, issues: [issue], file: path };
  }
}

export async function readPackage(folder: string): Promise<PackageResult & { file: string }> {
  // Looked for first, so that a wrong folder is not read whole.
  const format = formatOfPackage(await readdir(folder));
  return { ...format.parsePackage(await readFolder(folder)), file: join(folder, format.file) };
}

/** Explains a failure of the file system. Any other error is thrown on. */
export function unreadable(error: unknown, path: string): MortiseError {
  if (MortiseError.is(error)) return error;
  if (!(error instanceof Error && "syscall" in error && "code" in error)) throw error;
  const messages = new Map([
    ["ENOENT", `There is no such package or manifest: ${path}. Check the path.`],
    ["ENOTDIR", `${path} is not a folder. Give the folder that holds the manifest.`],
  ]);
  const message = messages.get(String(error.code)) ?? `${path} cannot be read (${error.message}).`;
  return new MortiseError("unreadable", printable(message), { cause: error });
}
