import type { Setting } from "@mortise/policy";
import type { StoredApproval, StoredGate, Transaction } from "@mortise/store/internal";
import { MortiseError } from "@mortise/surfaces";
import { getAuditSettings, toAuditValue } from "../audit/contents.js";
import { record } from "../audit/record.js";
import type { Snapshot } from "../registry/snapshot.js";
import { findAlways, type Always } from "./call-approval.js";
import { approvalTopic, release } from "./waiting-calls.js";

/** A person's answer to an approval. */
export interface Answer {
  readonly by: string;
  readonly isYes: boolean;
  readonly always?: boolean;
  readonly reported?: boolean;
}

export async function answerCall(
  transaction: Transaction,
  snapshot: Snapshot,
  answer: Answer & { readonly id: string; readonly lifetimeMs: number },
): Promise<void> {
  const { id, by, isYes, always = false, reported = false } = answer;
  const { approvals } = transaction;
  const [approval] = await approvals.pending(Date.now(), { id });
  if (!approval) throw notPending();
  const { user, tool, client, call } = approval;
  if (by !== user) {
    throw new MortiseError("not_approver", "Only the user who made a call can decide on it.");
  }
  const change = always ? findAlways(approval, snapshot) : undefined;
  if (always && !change) {
    const why = call.question?.reason ? `${call.question.reason} Such a call` : tool;
    throw new MortiseError("always_asks", `${why} asks every time. Approve this one call.`);
  }

  const waiting = { waits_for: approvalTopic(id) };
  const released = await release(transaction, waiting, isYes ? "resume" : "decline");
  const until = Date.now() + answer.lifetimeMs;
  if (!isYes) {
    // If the call came from a turn, the turn that was just queued tells the agent of the denial.
    if (!(await approvals.deny(id, by, until, reported || released.length > 0))) throw notPending();
  } else if (always) {
    // An allowed call spends no approval, so a stored one would be left over for a later call to use.
    await approvals.delete({ id });
  } else if (!(await approvals.grant(id, by, until))) throw notPending();

  if (change) await allow(transaction, approval, change, released);
  const { inputs } = getAuditSettings(snapshot.policies);
  await record(transaction, {
    user,
    client,
    session: call.session,
    action: isYes ? "approve" : "deny",
    subject: tool,
    detail: { approval: id, always, permission: change?.setting },
    contents: inputs
      ? { input: toAuditValue(call.input), destinations: change?.destinations }
      : undefined,
  });
}

/**
 * Answers the calls that wait for a tool whose permission has just been set. A call from a group
 * keeps waiting after an `allow`, because that setting does not say who may read the result. So
 * does a call that would ask again under the new setting.
 */
export async function settleWaitingCalls(
  transaction: Transaction,
  { user, tool, permission }: { user: string; tool: string; permission: Setting },
): Promise<void> {
  if (permission === "ask") return;
  const { approvals, gates } = transaction;
  const isAllow = permission !== "deny";
  for (const { id, tool: asked, call } of await approvals.pending(Date.now(), { user })) {
    const cause = call.question?.cause;
    const asksAgain = cause === "rule" || (cause === "guard" && permission !== "trust");
    if (asked !== tool || (isAllow && asksAgain)) continue;
    const waiting = { waits_for: approvalTopic(id) };
    const open = await gates.list(waiting, Date.now());
    if (isAllow && open.some(({ origin }) => origin.audience === "shared")) continue;
    await approvals.delete({ id });
    await release(transaction, waiting, isAllow ? "resume" : "decline");
  }
  // Drop earlier answers that contradict the setting, except a denial that no client has seen yet.
  await approvals.delete({ user_id: user, tool, state: isAllow ? "reported" : "granted" });
}

/** Stores "always". If the call came from a group, the setting applies only in that group. */
async function allow(
  { permissions, guard }: Transaction,
  { user, extension, tool }: StoredApproval,
  { setting, destinations }: Always,
  gates: readonly StoredGate[],
): Promise<void> {
  const current = await permissions.get(user, tool);
  if (current === "deny") return;
  await guard.approve({ user, extension }, destinations);
  if (setting === undefined) return;
  const group = gates.find(({ origin }) => origin.audience === "shared");
  if (group) await permissions.allowAt(group.conversation, user, extension, tool, setting);
  else if (current !== "trust") await permissions.set(user, extension, tool, setting);
}

function notPending(): MortiseError {
  return new MortiseError(
    "unknown_approval",
    "No such approval is pending: it was decided, has expired, or its extension changed.",
  );
}
