import type { AccountOwner, Store, StoredAccount } from "@mortise/store";
import { MortiseError } from "@mortise/surfaces";
import { record } from "../access/audit.js";
import { assertUser, EVERYONE } from "../access/user.js";
import { revoke } from "../auth/oauth/revoke.js";
import { vendorOf } from "../auth/vendors.js";
import { deregister } from "../channels/ingress/registration.js";
import { channelKey, liveChannels } from "../channels/live.js";
import { abandonOrphans } from "../channels/upkeep.js";
import type { Context } from "../context.js";
import { mustFind, needsAccount, realmOf, type Installed } from "../snapshot/installed.js";
import { changeInstalled } from "./change.js";

export async function remove(
  context: Context,
  id: string,
  user: string | undefined,
): Promise<void> {
  if (context.bundles.passed.has(id)) {
    throw new MortiseError(
      "bundle_passed",
      `"${id}" is a bundle that was passed to createHost. Stop passing it, then remove it.`,
    );
  }
  const before = await context.snapshots.current();
  let isRegistered = false;
  const dropped = await changeInstalled(context, async (store, installed) => {
    const extension = mustFind(installed, id);
    const members = user === undefined ? [] : membersWithout(extension, user);
    const leaver = members.length > 0 ? user : undefined;

    if (leaver === undefined) {
      isRegistered = (await store.channelStates.of(channelKey(extension))).registered !== undefined;
      await store.extensions.delete(id);
      await abandonOrphans(store);
    } else {
      await store.pairings.unpair(channelKey(extension), leaver);
      await store.extensions.grant({ ...extension, members });
      await store.approvals.cancel(id, leaver);
      await store.accounts.forgetChoices(leaver, id);
    }
    await store.packages.prune();
    await store.permissions.lapse({ extension: id, user: leaver });
    await store.state.clear(extension.scope, leaver);
    await record(store, { user, action: "remove", subject: id });
    const remaining = installed.map((other) =>
      other === extension ? { ...other, members } : other,
    );
    return dropUnneeded(store, extension, remaining);
  });

  const channel = liveChannels(before).find(({ key }) => key.extension === id);
  if (channel && isRegistered) await deregister(context, channel);
  for (const account of dropped) {
    const vendor = vendorOf(before, account);
    if (vendor) await revoke(context, vendor, account.grant);
  }
}

function membersWithout({ id, members }: Installed, user: string): string[] {
  assertUser(user);
  if (members.includes(EVERYONE)) {
    throw new MortiseError(
      "installed_for_everyone",
      `"${id}" is installed for everyone. Remove it for everyone, or deny its tools for that user.`,
    );
  }
  if (!members.includes(user)) {
    throw new MortiseError("not_installed", `"${id}" is not installed for that user.`);
  }
  return members.filter((member) => member !== user);
}

/** Deletes the accounts and sign-ins that none of their user's extensions needs any more. */
async function dropUnneeded(
  store: Store,
  removed: Installed,
  remaining: readonly Installed[],
): Promise<StoredAccount[]> {
  const isNeeded = (owner: AccountOwner): boolean =>
    remaining.some((extension) => needsAccount(extension, owner));

  // Its own realm may also hold accounts for vendors that an upgrade dropped.
  const accounts = await store.accounts.inRealm(removed.scope);
  for (const { vendor } of removed.manifest.auth) {
    const realm = realmOf(removed, vendor);
    if (realm !== removed.scope)
      accounts.push(...(await store.accounts.inRealm(realm, { vendor })));
    for (const user of await store.connections.users(realm, vendor)) {
      if (!isNeeded({ user, realm, vendor }))
        await store.connections.cancel({ user, realm, vendor });
    }
  }
  const unneeded = accounts.filter((account) => !isNeeded(account));
  for (const account of unneeded) await store.accounts.delete(account.id);
  return unneeded;
}
