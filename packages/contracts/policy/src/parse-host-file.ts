import type { ManifestIssue } from "@mortise/manifest";
import {
  decodeManifest,
  formatPath,
  readShape,
  readToml,
  Refusal,
  Report,
} from "@mortise/manifest/internal";
import { printable } from "@mortise/surfaces";
import { hostFile, type HostFile } from "./host-file.js";

const MAX_BYTES = 4 * 1024 * 1024;

/** A problem that a host finds with a policy or a file, given what is installed. */
export interface HostFileIssue {
  /** With an error, nothing is applied. */
  readonly severity: "error" | "warning";
  /** A stable code in `snake_case`. */
  readonly code: string;
  /** The keys that lead to the value, such as `["rules", 0, "when"]`. */
  readonly path: readonly (string | number)[];
  /** What is wrong, and what to do about it. */
  readonly message: string;
}

/** A file's contents, or the list of its problems. */
export type HostFileResult =
  | {
      readonly ok: true;
      readonly file: HostFile;
      /** Adds the line and the column to an issue that the host found. */
      readonly locate: (issue: HostFileIssue) => ManifestIssue;
    }
  | { readonly ok: false; readonly issues: readonly ManifestIssue[] };

/** Reads a `mortise.toml`, and reports every problem with its shape. It never throws on bad input. */
export function parseHostFile(source: string | Uint8Array): HostFileResult {
  const decoded = decodeManifest(source, MAX_BYTES);
  if (!decoded.ok) return { ok: false, issues: [decoded.issue] };
  let report: Report | undefined;
  try {
    const { data, locate } = readToml(decoded.text);
    report = new Report(locate);
    const file = readShape(hostFile, data, report);
    if (report.hasErrors) return { ok: false, issues: report.issues };
    return {
      ok: true,
      file,
      locate: ({ severity, code, path, message }) => ({
        severity,
        code,
        path: formatPath(path),
        ...locate(path),
        message: printable(message),
      }),
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ok: false, issues: [...(report?.issues ?? []), error.issue] };
  }
}
