import type { Question, Store } from "@mortise/store/internal";
import { MortiseError, type JsonObject } from "@mortise/surfaces";
import { canonicalJson } from "@mortise/surfaces/internal/json";
import { randomId, sha256 } from "../base/random.js";
import { hasMember } from "../registry/installed.js";
import type { Registry } from "../registry/registry.js";
import type { ActiveTool, Snapshot } from "../registry/snapshot.js";
import { callApproval, type CallApproval } from "./call-approval.js";
import { approvalTopic } from "./waiting-calls.js";

export interface ApprovalDeps {
  readonly store: Store;
  readonly registry: Registry;
  /** How long an approval waits to be given, and then to be used. */
  readonly lifetimeMs: number;
}

/** The exact call that an approval is for. */
export interface AskedCall extends ActiveTool {
  readonly user: string;
  readonly client: string;
  readonly input: JsonObject;
  readonly accounts: readonly { id: string; vendor: string; label: string }[];
  /** The group conversation that would read the result. An approval is valid only there. */
  readonly group: string | undefined;
  readonly session: string | undefined;
  /** Why it must ask. Undefined if it may run without asking. */
  readonly question: Question | undefined;
}

/** Either the call may run, with the name of its approver if it needed one, or it is pending. */
export type Clearance = { readonly approvedBy?: string } | { readonly pending: CallApproval };

export async function clearCall(
  deps: ApprovalDeps,
  snapshot: Snapshot,
  call: AskedCall,
): Promise<Clearance> {
  const { approvals } = deps.store;
  const { fingerprint, state } = await findRequest(deps.store, call);
  if (state === "denied") {
    await approvals.markReported(fingerprint);
    throw new MortiseError(
      "approval_denied",
      `${call.tool.id} has not run: the user denied this call. Do not try it again unless they ask.`,
    );
  }
  if (state === "granted") {
    const approvedBy = await approvals.spend(fingerprint, Date.now());
    if (approvedBy !== undefined) return { approvedBy };
  }
  if (!call.question && (state === undefined || state === "granted")) return {};
  const requested = state === "pending" ? fingerprint : fingerprintCall(call, call.client);
  return { pending: await request(deps, snapshot, call, requested) };
}

/** Format 1 stored no client with an approval, so such an approval counts for any client. */
async function findRequest(
  { approvals }: Store,
  call: AskedCall,
): Promise<{ fingerprint: string; state: Awaited<ReturnType<typeof approvals.state>> }> {
  const own = fingerprintCall(call, call.client);
  const state = await approvals.state(own, Date.now());
  if (state !== undefined) return { fingerprint: own, state };
  const fingerprint = fingerprintCall(call, undefined);
  return { fingerprint, state: await approvals.state(fingerprint, Date.now()) };
}

function fingerprintCall(
  { user, tool, extension, accounts, input, group }: AskedCall,
  client: string | undefined,
): string {
  const ids = accounts.map(({ id }) => id);
  const parts = [user, tool.id, extension.digest, ids, input, group ?? null];
  return sha256(canonicalJson(client === undefined ? parts : [...parts, client]));
}

async function request(
  { store, registry, lifetimeMs }: ApprovalDeps,
  snapshot: Snapshot,
  { tool, extension, user, client, input, accounts, session, question }: AskedCall,
  fingerprint: string,
): Promise<CallApproval> {
  const now = Date.now();
  const approval = {
    id: randomId(),
    user,
    client,
    extension: extension.id,
    tool: tool.id,
    fingerprint,
    call: {
      input,
      accounts: accounts.map(({ vendor, label }) => `${vendor}/${label}`),
      session,
      question,
    },
    createdAt: now,
    expiresAt: now + lifetimeMs,
  };
  const stored = await store.transactionOn(fingerprint, async (transaction) => {
    // An upgrade cancels pending approvals. One stored just after it could "always allow" the new tool.
    const installed = await registry.readInstalled(transaction);
    if (!installed.some((one) => one.digest === extension.digest && hasMember(one, user))) {
      throw new MortiseError("changed_meanwhile", `${tool.id} has just changed. Call it again.`);
    }
    const open = await transaction.approvals.request(approval);
    if (!isOutdated(open.call.question, question)) return open;
    // Someone may be reading the old prompt, so the new question gets a new id.
    await transaction.approvals.delete({ id: open.id });
    await transaction.gates.take({ waits_for: approvalTopic(open.id) }, now);
    return transaction.approvals.request(approval);
  });
  return callApproval(stored, snapshot);
}

/** Whether a rule or the guard now asks for a different reason than the pending approval shows. */
function isOutdated(stored: Question | undefined, current: Question | undefined): boolean {
  const essence = ({ cause, rule, always }: Question = {}): string =>
    JSON.stringify([cause, rule, always]);
  return current?.cause !== undefined && essence(stored) !== essence(current);
}
