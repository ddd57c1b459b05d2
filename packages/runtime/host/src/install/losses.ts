import type { Store } from "@mortise/store/internal";
import type { Loss } from "../approvals/review.js";
import type { Installed } from "../registry/installed.js";
import { findUnneededAccounts } from "./retire.js";

type StoredKind = Exclude<Loss["kind"], "files">;

/** The singular and the plural for each kind, in the order in which they are shown. */
const WORDS = {
  state: ["stored item", "stored items"],
  accounts: ["connected account", "connected accounts"],
  history: ["message of conversation history", "messages of conversation history"],
  pairings: ["pairing", "pairings"],
  enrollments: ["delivery endpoint", "delivery endpoints"],
  messages: ["unanswered message", "unanswered messages"],
  replies: ["unsent reply", "unsent replies"],
  approvals: ["call waiting for approval", "calls waiting for approval"],
} as const satisfies Record<StoredKind, unknown>;

/**
 * What removing an extension would delete, for everyone or for one user who leaves it. `remaining`
 * is what would be installed afterwards.
 */
export async function findLosses(
  store: Store,
  extension: Installed,
  remaining: readonly Installed[],
  leaver?: string,
): Promise<Loss[]> {
  const accounts = await findUnneededAccounts(store, extension, remaining);
  const tallies = {
    ...(await store.extensions.countHoldings(extension, leaver)),
    accounts: { count: accounts.length, users: new Set(accounts.map(({ user }) => user)).size },
  };
  return (Object.keys(WORDS) as StoredKind[]).flatMap((kind) => {
    const { count, users } = tallies[kind];
    if (count === 0) return [];
    const whose = users === 0 ? "" : ` of ${users} ${users === 1 ? "user" : "users"}`;
    const description = `${count} ${WORDS[kind][count === 1 ? 0 : 1]}${whose}`;
    return [{ kind, count, users, description }];
  });
}
