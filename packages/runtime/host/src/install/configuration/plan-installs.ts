import type { ExtensionEntry, HostFile, HostFileIssue } from "@mortise/policy";
import { MortiseError } from "@mortise/surfaces";
import { listSome } from "../../base/text.js";
import { EVERYONE } from "../../base/user.js";
import type { Installed } from "../../registry/installed.js";
import type { Snapshot } from "../../registry/snapshot.js";
import type { InstallDeps } from "../deps.js";
import { previewRemoval, remove } from "../remove.js";
import { planExtension, type FetchSource } from "./plan-extension.js";
import { nameSource } from "./source-name.js";
import type { Draft, Step } from "./step.js";

/** An entry of the file, with the extension as it would be once the entry is applied. */
export interface Listed {
  readonly entry: ExtensionEntry;
  readonly path: HostFileIssue["path"];
  readonly extension: Installed;
}

export async function planInstalls(
  deps: InstallDeps,
  draft: Draft,
  snapshot: Snapshot,
  { extensions: entries = [], groups = {} }: HostFile,
  { fetch, prune }: { readonly fetch: FetchSource; readonly prune: boolean },
): Promise<{ listed: Listed[]; installed: readonly Installed[] }> {
  const names = await Promise.all(snapshot.extensions.map((one) => nameSource(deps.store, one)));
  const listed: Listed[] = [];
  let installed: readonly Installed[] = snapshot.extensions;
  for (const [index, entry] of entries.entries()) {
    const path = ["extensions", index];
    const named = snapshot.extensions[names.findIndex(({ source }) => source === entry.source)];
    try {
      const removal = prune && entry.users && named ? await planNarrowing(deps, named) : undefined;
      if (removal) installed = installed.filter((other) => other !== named);
      const { extension, step } = await planExtension(deps, { entry, named, installed, fetch });
      const { id } = extension;
      if (isListed(listed, id)) {
        throw new MortiseError("duplicate_extension", `"${id}" is listed twice. Delete one entry.`);
      }
      const message = explainUsers(entry, extension, Object.keys(groups));
      if (message) draft.issues.push({ severity: "warning", code: "other_users", path, message });
      listed.push({ entry, path, extension });
      installed = [...installed.filter((other) => other.id !== id), extension];
      draft.steps.push(...[removal, step].filter((one) => one !== undefined));
    } catch (error) {
      if (!MortiseError.is(error)) throw error;
      const { code, message } = error;
      draft.issues.push({ severity: "error", code, path: [...path, "source"], message });
    }
  }
  return { listed, installed };
}

/** An install for everyone can be narrowed only by removing it first, which is done only if that loses nothing. */
async function planNarrowing(
  deps: InstallDeps,
  { id, members }: Installed,
): Promise<Step | undefined> {
  if (!members.includes(EVERYONE) || deps.registry.bundles.passed.has(id)) return undefined;
  const step = await planRemoval(deps, id, undefined);
  return step.deletes?.length === 0 ? step : undefined;
}

/** Says why an extension would have other users than its entry seems to ask for. */
function explainUsers(
  { users }: ExtensionEntry,
  { id, members }: Installed,
  groups: readonly string[],
): string | undefined {
  const isForEveryone = members.includes(EVERYONE);
  if (!users) {
    return isForEveryone
      ? undefined
      : `"${id}" is installed only for ${listSome(members)}, and stays so. List its users here, or remove it and apply again.`;
  }
  if (isForEveryone) {
    return `"${id}" is installed for everyone, and stays so. Pruning narrows it only while it holds no data. A rule that denies "${id}.*" always does.`;
  }
  const group = users.find((user) => groups.includes(user));
  return group && `"users" takes users, and "${group}" is a group. List its members.`;
}

export async function planRemovals(
  deps: InstallDeps,
  draft: Draft,
  { extensions }: Snapshot,
  listed: readonly Listed[],
): Promise<void> {
  for (const { id, members } of extensions) {
    if (deps.registry.bundles.passed.has(id)) continue;
    const entry = listed.find(({ extension }) => extension.id === id)?.entry;
    const stays = (user: string): boolean =>
      members.includes(EVERYONE) || (entry?.users?.includes(user) ?? true);
    for (const user of entry ? members.filter((one) => !stays(one)) : [undefined]) {
      draft.steps.push(await planRemoval(deps, id, user));
    }
  }
}

async function planRemoval(deps: InstallDeps, id: string, user: string | undefined): Promise<Step> {
  return {
    change: "remove",
    sentence: user === undefined ? `Remove ${id}` : `Remove ${id} for ${user}`,
    deletes: await previewRemoval(deps, id, user),
    run: () => remove(deps, id, user),
  };
}

export function isListed(listed: readonly Listed[], id: string): boolean {
  return listed.some(({ extension }) => extension.id === id);
}
