import type { PackageFiles } from "@mortise/manifest";
import { DESTINATIONS_POWER } from "@mortise/manifest/internal";
import type { PowersDiff } from "@mortise/powers";
import type { Transaction } from "@mortise/store/internal";
import { record } from "../audit/record.js";
import { channelKey } from "../chats/live.js";
import type { Installed } from "../registry/installed.js";
import { trustsClaims } from "../registry/servers/policy.js";
import { seedManagedValues } from "./configure.js";
import { retire, type Retired } from "./retire.js";
import { gainsShare } from "./sharing.js";

export interface Commit {
  readonly next: Installed;
  readonly files: PackageFiles;
  /** Absent for a first install. */
  readonly replacing: { readonly installed: Installed; readonly diff: PowersDiff } | undefined;
  /** The extensions with other ids. */
  readonly others: readonly Installed[];
  readonly by?: string;
}

/** Makes a package the installed version. */
export async function commit(
  transaction: Transaction,
  { next, files, replacing, others, by }: Commit,
): Promise<Retired | undefined> {
  const { manifest, ...row } = next;
  const diff = replacing?.diff;
  // A bundle and a package do not inherit each other's data, so the old one's data is deleted.
  const isSwap = replacing && replacing.installed.scope !== next.scope;
  const retired = isSwap
    ? await retire(transaction, replacing.installed, [...others, next])
    : undefined;
  await transaction.packages.put(row.digest, manifest, files);
  await transaction.extensions.put(row);
  await transaction.upgrades.drop(row.id);
  await transaction.packages.prune();
  await transaction.approvals.cancel(row.id);
  // A new share gives the same tools different accounts, so all their permissions are reset.
  const widened =
    replacing && !gainsShare(replacing.installed, next) ? widenedTools(replacing.diff) : undefined;
  if (!widened) await transaction.permissions.lapse({ extension: row.id });
  await transaction.permissions.lapseTools(widened ?? manifest.tools.map(({ id }) => id));
  // The owner approved the server's tools when all of them asked first, so they need a new review.
  if (replacing && !trustsClaims(replacing.installed.manifest) && trustsClaims(manifest)) {
    await transaction.catalogs.delete(row.id);
  }
  // A channel's grants and the known destinations do not carry over to a package from a different source.
  if (replacing?.installed.source !== next.source) {
    await transaction.channelStates.unset(channelKey(next), "grants");
    await transaction.guard.forget({ extension: row.id });
  }
  await seedManagedValues(transaction, next);
  await record(transaction, {
    user: by,
    action: diff ? "upgrade" : "install",
    subject: row.id,
    detail: {
      version: manifest.version,
      digest: row.digest,
      source: row.source,
      verdict: diff?.verdict,
      shares: Object.keys(row.shares),
    },
  });
  return retired;
}

/** The tools whose powers widened. Undefined means all of them, when a widening is not tied to one tool. */
function widenedTools({ changes }: PowersDiff): string[] | undefined {
  // A tool's first destinations need consent, but they give `allow` no meaning that it did not have.
  const widening = changes.filter(
    ({ change, key }) =>
      change === "widened" || (change === "added" && !key.startsWith(DESTINATIONS_POWER)),
  );
  const tools = widening.flatMap(({ tool }) => tool ?? []);
  return tools.length === widening.length ? tools : undefined;
}
