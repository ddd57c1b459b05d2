import type { ResolvedExtensionManifest, Sandbox } from "@mortise/manifest";
import { findSandbox, listPowers } from "@mortise/manifest/internal";
import { collectPowers, type Power } from "@mortise/powers";
import { deepFreeze } from "@mortise/surfaces/internal/json";
import { contributionsOf } from "../runtime/contributions.js";
import { intenticManifest } from "../schema/manifest.js";

/** The powers for the code that a host starts. It never starts a `bin` or an agent's hooks. */
const STARTED = /^(server$|process:)/;

/** Returns an intentic record whose code runs in this sandbox, or in none. */
export function confineContributions(
  manifest: ResolvedExtensionManifest,
  sandbox: Sandbox | undefined,
): ResolvedExtensionManifest {
  if (manifest.runtime.kind !== "contributed") return manifest;
  const runtime = { kind: "contributed", ...(sandbox && { sandbox }) } as const;
  const confined = { ...manifest, runtime };
  return deepFreeze({ ...confined, powers: listContributedPowers(confined) });
}

/** The powers of an intentic record, with those of its sandbox. Empty for other formats. */
export function listContributedPowers(manifest: ResolvedExtensionManifest): Power[] {
  const declared = contributionsOf(manifest);
  const own = declared ? collectPowers(intenticManifest, declared) : [];
  if (!findSandbox(manifest)) return own;
  const granted = listPowers(manifest).filter(({ key }) => key.startsWith("sandbox:"));
  return [
    ...own.map((one): Power => (STARTED.test(one.key) ? { ...one, group: "code" } : one)),
    ...granted.map((one): Power => ({ ...one, implied: true })),
  ];
}
