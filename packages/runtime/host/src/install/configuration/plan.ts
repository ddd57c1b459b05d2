import type { HostFile, HostFileIssue } from "@mortise/policy";
import { printable } from "@mortise/surfaces";
import { checkPolicy } from "../../policy/rules/check-policy.js";
import { assertNoError, listSubjects } from "../../policy/rules/store-policy.js";
import type { Installed } from "../../registry/installed.js";
import { getServerPolicy } from "../../registry/servers/policy.js";
import type { ActiveTool, Snapshot } from "../../registry/snapshot.js";
import type { InstallDeps } from "../deps.js";
import type { FetchSource } from "./plan-extension.js";
import { isListed, planInstalls, planRemovals } from "./plan-installs.js";
import { planPermissions } from "./plan-permissions.js";
import { planPolicy } from "./plan-policy.js";
import { planSettings } from "./plan-settings.js";
import type { Draft, PlannedChange } from "./step.js";

/** What applying a file would do. Making a plan changes nothing. */
export interface ConfigurationPlan {
  /** The file's errors and warnings. */
  readonly issues: readonly HostFileIssue[];
  /** In the order in which they would be made. It is empty if the host already fits the file. */
  readonly changes: readonly PlannedChange[];
  /** Approves every review in `changes`, and makes the changes. With an error in `issues`, it rejects. */
  apply(): Promise<void>;
}

export async function planFile(
  deps: InstallDeps,
  file: HostFile,
  { fetch, prune }: { readonly fetch: FetchSource; readonly prune: boolean },
): Promise<ConfigurationPlan> {
  const { store, registry } = deps;
  const { extensions: entries, permissions: _permissions, ...policy } = file;
  const snapshot = await registry.current();
  // The rules come first, so that no new tool can run before they bind it.
  const draft: Draft = {
    steps: planPolicy(registry, snapshot.policies.applied, policy),
    issues: [],
  };

  const { listed, installed } = await planInstalls(deps, draft, snapshot, file, { fetch, prune });
  for (const one of listed) await planSettings(deps, draft, one, installed);

  const kept = prune
    ? installed.filter(({ id }) => isListed(listed, id) || registry.bundles.passed.has(id))
    : installed;
  const tools = kept.flatMap((extension) => listTools(snapshot, extension));
  const unlisted = kept
    .filter(({ id, manifest }) => getServerPolicy(manifest) && !hasListedTools(snapshot, id))
    .map(({ id }) => id);
  const subjects = await listSubjects(store, snapshot, "applied");
  const named = [
    ...Object.keys(file.permissions ?? {}),
    ...listed.flatMap(({ entry }) => entry.users ?? []),
  ];
  const users = [...subjects.users, ...named];
  draft.issues.push(...(await checkPolicy(policy, { ...subjects, tools, unlisted, users })));
  const ids = tools.map(({ tool }) => tool.id);
  await planPermissions(deps, draft, file, { installed: kept, tools: ids, unlisted });

  if (prune && !entries) {
    const message =
      "Pruning would remove every extension, because the file lists none. To mean that, write: extensions = []";
    draft.issues.push({ severity: "error", code: "nothing_listed", path: [], message });
  } else if (prune) await planRemovals(deps, draft, snapshot, listed);

  const { steps, issues } = draft;
  return {
    issues,
    changes: steps.map(({ run: _run, ...step }) => ({
      ...step,
      sentence: printable(step.sentence),
    })),
    async apply() {
      assertNoError(issues);
      for (const { run } of steps) await run?.();
    },
  };
}

/** The tools that an extension would have: those that it serves now, or else its new manifest's. */
function listTools(
  snapshot: Snapshot,
  { id, digest, manifest }: Installed,
): Pick<ActiveTool, "tool">[] {
  // A server's tools do not come from its manifest, so an upgrade is expected to keep them.
  const serving = [...snapshot.tools.values()].filter(
    ({ extension, served }) =>
      extension.id === id && (extension.digest === digest || served?.definition),
  );
  return serving.length > 0 ? serving : manifest.tools.map((tool) => ({ tool }));
}

function hasListedTools({ tools }: Snapshot, id: string): boolean {
  return [...tools.values()].some(
    ({ extension, served }) => extension.id === id && served?.definition,
  );
}
