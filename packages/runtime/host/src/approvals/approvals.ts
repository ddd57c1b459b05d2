import type { Store } from "@mortise/store/internal";
import { flag, object, text, withCheckedArguments, type Fields } from "../base/arguments.js";
import { assertUser } from "../base/user.js";
import type { Registry } from "../registry/registry.js";
import { callApproval, type CallApproval } from "./call-approval.js";
import type { CallApprovals } from "./call-approvals.js";
import type { Answer } from "./decide-call.js";
import { decideTools, pendingTools, type ToolsApproval } from "./pending-tools.js";
import {
  denyUpgrade,
  listPendingUpgrades,
  type Installer,
  type UpgradeApproval,
} from "./pending-upgrades.js";

/** Something that waits for a person. */
export type Approval = CallApproval | UpgradeApproval | ToolsApproval;

const verdictFields = {
  /** The user who decided, as the audit trail will show. */
  by: text,
  /** Also lets this user's later calls of the same kind run without asking. Calls that already wait go on waiting. */
  always: flag.optional(),
};

const denialFields = {
  /** The user who denied it, as the audit trail will show. */
  by: text,
  /** Set this if you tell the caller of the denial yourself. Repeating the call then asks again. */
  reported: flag.optional(),
};

/** Who approved. A call is decided by the user who made it, and everything else by the owner. */
export interface Verdict extends Fields<typeof verdictFields> {}

/** The user who denies an approval, and whether the caller has been told. */
export interface Denial extends Fields<typeof denialFields> {}

/** Pending approvals. Call `approve` only when a person asks for it, never when a model does. */
export interface Approvals {
  /** Lists the pending approvals, oldest first. With `user`, it lists only that user's calls. */
  list(query?: { readonly user?: string }): Promise<Approval[]>;
  /**
   * Approves it. A call then runs once: when it is made again, or at once if it came from a channel.
   * An upgrade or a tool change takes effect now.
   */
  approve(id: string, verdict: Verdict): Promise<void>;
  /**
   * Denies it. Repeating a denied call fails once with `approval_denied`, and then asks again. A
   * denied upgrade or tool change leaves what is installed as it is.
   */
  deny(id: string, denial: Denial): Promise<void>;
}

const signatures = {
  list: { query: object({ user: text.optional() }).optional() },
  approve: { id: text, verdict: object(verdictFields) },
  deny: { id: text, verdict: object(denialFields) },
};

interface Deps {
  readonly store: Store;
  readonly registry: Registry;
  readonly callApprovals: CallApprovals;
  readonly installer: Installer;
  /** Announces a decision, so that a turn that waited for it starts at once in some process. */
  readonly wake: () => void;
}

export function createApprovals({
  store,
  registry,
  callApprovals,
  installer,
  wake,
}: Deps): Approvals {
  async function answer(id: string, given: Answer): Promise<void> {
    const { by, isYes } = given;
    assertUser(by);
    const upgrade = (await store.upgrades.list()).find((pending) => pending.id === id);
    if (upgrade) return isYes ? installer.install(upgrade, by) : denyUpgrade(registry, upgrade, by);

    const snapshot = await registry.current();
    const isAboutTools = snapshot.extensions.some(({ catalogs }) =>
      catalogs.some(({ review }) => review?.id === id),
    );
    if (isAboutTools) return decideTools(registry, id, by, isYes);

    await callApprovals.answer(store, snapshot, id, given);
    wake();
  }

  return withCheckedArguments<Approvals>("host.approvals", signatures, {
    async list({ user } = {}) {
      const snapshot = await registry.current();
      const calls = await store.approvals.pending(Date.now(), { user });
      const forOwner =
        user === undefined
          ? [...(await listPendingUpgrades(store, installer)), ...pendingTools(snapshot)]
          : [];
      return [...calls.map((call) => callApproval(call, snapshot)), ...forOwner].sort(
        (a, b) => a.createdAt.getTime() - b.createdAt.getTime(),
      );
    },
    approve: (id, { by, always }) => answer(id, { by, always, isYes: true }),
    deny: (id, { by, reported }) => answer(id, { by, reported, isYes: false }),
  });
}
