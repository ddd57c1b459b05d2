import type { Transaction } from "@mortise/store/internal";
import { MortiseError } from "@mortise/surfaces";
import type { Loss } from "../approvals/review.js";
import { record } from "../audit/record.js";
import { assertUser, EVERYONE } from "../base/user.js";
import { channelKey } from "../chats/live.js";
import type { Bundles } from "../registry/bundles.js";
import { assertMember, mustFind, type Installed } from "../registry/installed.js";
import type { InstallDeps } from "./deps.js";
import { findLosses } from "./losses.js";
import { dropUnneeded, retire, tellVendors, type Retired } from "./retire.js";

export async function previewRemoval(
  { store, registry, servers }: InstallDeps,
  id: string,
  user: string | undefined,
): Promise<Loss[]> {
  assertRemovable(registry.bundles, id);
  const { extensions } = await registry.current();
  const { extension, others, members, leaver } = planRemoval(extensions, id, user);
  const remaining = leaver === undefined ? others : [...others, { ...extension, members }];
  const losses = await findLosses(store, extension, remaining, leaver);
  const users = await servers.countHomes(extension.scope, leaver);
  const description = `its server's private files of ${users} ${users === 1 ? "user" : "users"}`;
  return users > 0 ? [...losses, { kind: "files", count: users, users, description }] : losses;
}

export async function remove(
  deps: InstallDeps,
  id: string,
  user: string | undefined,
): Promise<void> {
  assertRemovable(deps.registry.bundles, id);
  const before = await deps.registry.current();
  const {
    retired,
    scope,
    leaver: left,
  } = await deps.registry.change(async (transaction, installed) => {
    const { extension, others, members, leaver } = planRemoval(installed, id, user);
    const gone =
      leaver === undefined
        ? await retire(transaction, extension, others)
        : await leave(transaction, leaver, { ...extension, members }, others);
    await transaction.packages.prune();
    await transaction.permissions.lapse({ extension: id, user: leaver });
    await record(transaction, { user, action: "remove", subject: id });
    return { retired: gone, scope: extension.scope, leaver };
  });
  await tellVendors(deps, before, retired);
  await deps.servers.deleteFiles(scope, left);
}

function assertRemovable({ passed }: Bundles, id: string): void {
  if (!passed.has(id)) return;
  throw new MortiseError(
    "bundle_passed",
    `"${id}" is a bundle that was passed to createHost. Stop passing it, then remove it.`,
  );
}

/** `leaver` is set if other users keep the extension. If its last user leaves, all of it is removed. */
function planRemoval(
  installed: readonly Installed[],
  id: string,
  user: string | undefined,
): { extension: Installed; others: Installed[]; members: string[]; leaver: string | undefined } {
  const extension = mustFind(installed, id);
  const others = installed.filter((other) => other !== extension);
  const members = user === undefined ? [] : membersWithout(extension, user);
  return { extension, others, members, leaver: members.length > 0 ? user : undefined };
}

/** Removes an extension for one user. `extension` already has that user left out of its members. */
async function leave(
  transaction: Transaction,
  user: string,
  extension: Installed,
  others: readonly Installed[],
): Promise<Retired> {
  await transaction.pairings.unpair(channelKey(extension), user);
  await transaction.extensions.grant(extension);
  await transaction.approvals.cancel(extension.id, user);
  await transaction.accounts.forgetChoices(user, extension.id);
  await transaction.guard.forget({ extension: extension.id, user });
  await transaction.state.clear(extension.scope, user);
  return { accounts: await dropUnneeded(transaction, extension, [...others, extension]) };
}

function membersWithout(extension: Installed, user: string): string[] {
  const { id, members } = extension;
  assertUser(user);
  if (members.includes(EVERYONE)) {
    throw new MortiseError(
      "installed_for_everyone",
      `"${id}" is installed for everyone. Remove it for everyone, or deny its tools for that user.`,
    );
  }
  assertMember(extension, user);
  return members.filter((member) => member !== user);
}
