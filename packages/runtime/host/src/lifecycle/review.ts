import { unsaidPowers } from "@mortise/contributions";
import type { ManifestIssue } from "@mortise/manifest";
import { diffPowers, summarizePowers, type PowersDiff, type SummarySection } from "@mortise/powers";
import type { Store } from "@mortise/store";
import { printable } from "@mortise/surfaces";
import type { Candidate } from "../packages/source.js";
import type { Installed } from "../snapshot/installed.js";
import { diffPackages } from "./package-diff.js";
import { overlapsOf, type Overlap } from "./sharing.js";

/** All that the owner needs in order to approve a package. Its text is safe to print. */
export interface Review {
  readonly id: string;
  readonly name: string;
  readonly version: string;
  readonly description: string;
  readonly source: string;
  /** Over every file. An approval is for this digest alone. */
  readonly digest: string;
  /** The version that it would replace. */
  readonly replaces: string | undefined;
  /** All that it can do, riskiest first. */
  readonly summary: readonly SummarySection[];
  /** Against the installed version, or against nothing. */
  readonly diff: PowersDiff;
  readonly overlaps: readonly Overlap[];
  readonly warnings: readonly ManifestIssue[];
}

export async function reviewOf(
  store: Store,
  { package: { files }, warnings }: Candidate,
  next: Installed,
  installed: readonly Installed[],
): Promise<Review> {
  const { id, manifest, digest, source } = next;
  const current = installed.find((extension) => extension.id === id);
  const before = current && { ...current, files: await store.packages.files(current.digest) };
  return {
    id,
    name: printable(manifest.name),
    version: printable(manifest.version),
    description: printable(manifest.description),
    source: printable(source),
    digest,
    replaces: current && printable(current.manifest.version),
    summary: summarizePowers([...manifest.powers, ...unsaidPowers(manifest)]),
    diff: before ? diffPackages(before, { ...next, files }) : diffPowers(undefined, manifest),
    overlaps: overlapsOf(
      next,
      installed.filter((other) => other.id !== id),
    ),
    warnings,
  };
}
