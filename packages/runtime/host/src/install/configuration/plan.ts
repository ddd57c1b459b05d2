import type { ExtensionEntry, HostFile, HostFileIssue } from "@mortise/policy";
import { MortiseError, printable } from "@mortise/surfaces";
import { EVERYONE } from "../../base/user.js";
import { checkPolicy } from "../../policy/rules/check-policy.js";
import { assertNoError, listSubjects } from "../../policy/rules/store-policy.js";
import type { Installed } from "../../registry/installed.js";
import { getServerPolicy } from "../../registry/servers/policy.js";
import type { ActiveTool, Snapshot } from "../../registry/snapshot.js";
import type { InstallDeps } from "../deps.js";
import { previewRemoval, remove } from "../remove.js";
import { planExtension, type FetchSource } from "./plan-extension.js";
import { planPermissions } from "./plan-permissions.js";
import { planPolicy } from "./plan-policy.js";
import { planSettings } from "./plan-settings.js";
import { nameSource } from "./source-name.js";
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

interface Listed {
  readonly entry: ExtensionEntry;
  readonly path: HostFileIssue["path"];
  readonly extension: Installed;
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

  const { listed, installed } = await planInstalls(deps, draft, snapshot, entries ?? [], fetch);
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

async function planInstalls(
  deps: InstallDeps,
  draft: Draft,
  snapshot: Snapshot,
  entries: readonly ExtensionEntry[],
  fetch: FetchSource,
): Promise<{ listed: Listed[]; installed: readonly Installed[] }> {
  const names = await Promise.all(snapshot.extensions.map((one) => nameSource(deps.store, one)));
  const listed: Listed[] = [];
  let installed: readonly Installed[] = snapshot.extensions;
  for (const [index, entry] of entries.entries()) {
    const path = ["extensions", index];
    const named = snapshot.extensions[names.findIndex(({ source }) => source === entry.source)];
    try {
      const { extension, step } = await planExtension(deps, { entry, named, installed, fetch });
      const { id, members } = extension;
      if (isListed(listed, id)) {
        throw new MortiseError("duplicate_extension", `"${id}" is listed twice. Delete one entry.`);
      }
      if (entry.users && members.includes(EVERYONE)) {
        const message = `"${id}" is installed for everyone, and stays so. To narrow that, write a rule that denies "${id}.*".`;
        draft.issues.push({
          severity: "warning",
          code: "installed_for_everyone",
          path: [...path, "users"],
          message,
        });
      }
      listed.push({ entry, path, extension });
      installed = [...installed.filter((other) => other.id !== id), extension];
      if (step) draft.steps.push(step);
    } catch (error) {
      if (!MortiseError.is(error)) throw error;
      const { code, message } = error;
      draft.issues.push({ severity: "error", code, path: [...path, "source"], message });
    }
  }
  return { listed, installed };
}

async function planRemovals(
  deps: InstallDeps,
  draft: Draft,
  { extensions }: Snapshot,
  listed: readonly Listed[],
): Promise<void> {
  for (const { id, members } of extensions.filter(
    (one) => !deps.registry.bundles.passed.has(one.id),
  )) {
    const entry = listed.find(({ extension }) => extension.id === id)?.entry;
    const stays = (user: string): boolean =>
      members.includes(EVERYONE) || (entry?.users?.includes(user) ?? true);
    for (const user of entry ? members.filter((one) => !stays(one)) : [undefined]) {
      draft.steps.push({
        change: "remove",
        sentence: user === undefined ? `Remove ${id}` : `Remove ${id} for ${user}`,
        deletes: await previewRemoval(deps, id, user),
        run: () => remove(deps, id, user),
      });
    }
  }
}

function isListed(listed: readonly Listed[], id: string): boolean {
  return listed.some(({ extension }) => extension.id === id);
}

/** The tools that an extension would have: those that it serves now, or else its new manifest's. */
function listTools(
  snapshot: Snapshot,
  { id, digest, manifest }: Installed,
): Pick<ActiveTool, "tool">[] {
  const serving = [...snapshot.tools.values()].filter(
    ({ extension }) => extension.id === id && extension.digest === digest,
  );
  return serving.length > 0 ? serving : manifest.tools.map((tool) => ({ tool }));
}

function hasListedTools({ tools }: Snapshot, id: string): boolean {
  return [...tools.values()].some(
    ({ extension, served }) => extension.id === id && served?.definition,
  );
}
