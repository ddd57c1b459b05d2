import type { AccountChoice, AccountGrant, Store, StoredAccount } from "@mortise/store";
import { realmOf, type Installed } from "../snapshot/installed.js";

/** The label of an account that nobody named. */
export const DEFAULT_LABEL = "default";

/** One user's accounts. A call is given its own user's wallet, and so can reach no other's. */
export interface Wallet {
  readonly accounts: readonly StoredAccount[];
  readonly choices: readonly AccountChoice[];
}

export async function walletOf(store: Store, user: string): Promise<Wallet> {
  const accounts = await store.accounts.of(user);
  return { accounts, choices: await store.accounts.choices(user) };
}

export function secretsOf({ secrets, oauth }: AccountGrant): string[] {
  return [...Object.values(secrets), ...(oauth?.client?.secret ? [oauth.client.secret] : [])];
}

export function secretsIn({ accounts }: Wallet): string[] {
  return accounts.flatMap((account) => secretsOf(account.grant));
}

/** The account that an extension uses. If that one is gone, no other stands in for it. */
export function accountFor(
  wallet: Wallet,
  extension: Installed,
  vendor: string,
): StoredAccount | undefined {
  const chosen = choiceFor(wallet, extension, vendor);
  const realm = realmOf(extension, vendor);
  return wallet.accounts
    .filter((account) => account.vendor === vendor && account.realm === realm)
    .find((account) => (chosen === undefined ? account.isDefault : account.label === chosen));
}

/** The label under which a new connection would serve this extension. */
export function labelFor(wallet: Wallet, extension: Installed, vendor: string): string {
  const chosen = choiceFor(wallet, extension, vendor);
  return chosen ?? accountFor(wallet, extension, vendor)?.label ?? DEFAULT_LABEL;
}

function choiceFor({ choices }: Wallet, { id }: Installed, vendor: string): string | undefined {
  return choices.find((choice) => choice.extension === id && choice.vendor === vendor)?.label;
}
