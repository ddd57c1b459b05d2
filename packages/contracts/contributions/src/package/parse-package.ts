import type { PackageFiles, PackageResult } from "@mortise/manifest";
import { fileIssue, packageDigest } from "@mortise/manifest/internal";
import { INTENTIC_MANIFEST_FILE, readManifest } from "../reader/parse-manifest.js";
import { inspectPackage } from "./inspect.js";

/**
 * Reads a package's `intentic-extension.json`, and warns of what would keep the package from
 * loading: a missing file, an import that the browser bundle cannot have, another API version.
 * Never throws on bad input.
 */
export function parseIntenticPackage(files: PackageFiles): PackageResult {
  const source = files.get(INTENTIC_MANIFEST_FILE);
  if (source === undefined) {
    const message = `The package has no ${INTENTIC_MANIFEST_FILE} at its top. Add one.`;
    return { ok: false, issues: [fileIssue("missing_manifest", message)] };
  }

  const result = readManifest(source, (parsed, references) =>
    inspectPackage(files, parsed, references),
  );
  if (!result.ok) return result;
  const { manifest, issues } = result;
  return {
    ok: true,
    package: Object.freeze({ manifest, digest: packageDigest(files), files }),
    issues,
  };
}
