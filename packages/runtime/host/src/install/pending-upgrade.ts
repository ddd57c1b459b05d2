import { contributionsOf } from "@mortise/contributions";
import { listContributedPowers } from "@mortise/contributions/internal";
import type { ManifestIssue, ResolvedExtensionManifest } from "@mortise/manifest";
import { listPowers } from "@mortise/manifest/internal";
import type { Store, StoredUpgrade } from "@mortise/store/internal";
import type { Installer } from "../approvals/pending-upgrades.js";
import { storedManifest } from "../registry/installed.js";
import type { InstallDeps } from "./deps.js";
import { install } from "./install.js";
import type { Candidate } from "./packages/source.js";
import { planPlacement } from "./placement.js";
import { buildReview } from "./review.js";

/** Reviews and installs the upgrades that wait for the owner's consent. */
export function createInstaller(deps: InstallDeps): Installer {
  const { store, registry } = deps;
  return {
    async review(upgrade) {
      const { extensions } = await registry.current();
      const candidate = await loadCandidate(store, upgrade);
      const next = planPlacement(candidate, extensions, upgrade.grants);
      return buildReview(deps, candidate, next, extensions);
    },
    async install(upgrade, by) {
      const candidate = await loadCandidate(store, upgrade);
      await install(deps, candidate, { ...upgrade.grants, consent: () => true, by });
    },
  };
}

async function loadCandidate(
  store: Store,
  { digest, source, warnings }: StoredUpgrade,
): Promise<Candidate> {
  const manifest = withCurrentPowers(await storedManifest(store, digest));
  const files = await store.packages.files(digest);
  return { package: { manifest, digest, files }, source, warnings: warnings as ManifestIssue[] };
}

/** Recomputes the powers, because an earlier release may have stored them with older diff rules. */
function withCurrentPowers(manifest: ResolvedExtensionManifest): ResolvedExtensionManifest {
  const powers = contributionsOf(manifest) ? listContributedPowers(manifest) : listPowers(manifest);
  return { ...manifest, powers };
}
