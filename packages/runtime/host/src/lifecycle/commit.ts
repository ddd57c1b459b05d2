import type { PackageFiles } from "@mortise/manifest";
import type { PowersDiff } from "@mortise/powers";
import type { Store } from "@mortise/store";
import { record } from "../access/audit.js";
import { seedManagedValues } from "../config/configure.js";
import type { Installed } from "../snapshot/installed.js";

export interface Commit {
  readonly next: Installed;
  readonly files: PackageFiles;
  /** Absent for a first install. */
  readonly diff: PowersDiff | undefined;
  readonly by?: string;
}

/** Makes a package the installed version. */
export async function commit(store: Store, { next, files, diff, by }: Commit): Promise<void> {
  const { manifest, ...row } = next;
  await store.packages.put(row.digest, manifest, files);
  await store.extensions.put(row);
  await store.upgrades.drop(row.id);
  await store.packages.prune();
  await store.approvals.cancel(row.id);
  await store.permissions.lapse({ extension: row.id, tools: diff && widenedTools(diff) });
  await seedManagedValues(store, next);
  await record(store, {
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
}

/** Gives `undefined`, for all of them, if something widened that is no one tool's. */
function widenedTools({ changes }: PowersDiff): string[] | undefined {
  const widening = changes.filter(({ change }) => change === "added" || change === "widened");
  const tools = widening.flatMap(({ tool }) => tool ?? []);
  return tools.length === widening.length ? tools : undefined;
}
