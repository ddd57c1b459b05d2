import type { ResolvedExtensionManifest } from "@mortise/manifest";
import type { IntenticManifest } from "../schema/manifest.js";

/** The `intentic-extension.json` behind a record, as typed data. Nothing for other formats. */
export function contributionsOf(manifest: ResolvedExtensionManifest): IntenticManifest | undefined {
  // Only this package's reader fills the field, and a record is not parsed twice.
  return manifest.contributions as IntenticManifest | undefined;
}
