import { redactorFor } from "../accounts/redactor-for.js";
import { listWalletSecrets, loadWallet } from "../accounts/wallet.js";
import { assertUser } from "../base/user.js";
import { decideCall } from "../policy/decide-call.js";
import type { Session } from "../policy/guard/sessions.js";
import type { Decider, Permission } from "../policy/permission.js";
import type { CallRequest } from "./call.js";
import { OUTSIDE_CONTENT, type PipelineDeps } from "./pipeline.js";
import { findDenial, prepareCall } from "./prepare.js";

/** What would happen to a call, and the line that decides it. */
export interface Explanation {
  /** Whether the call would run, wait for its user or be refused. */
  readonly decision: "allow" | "ask" | "deny";
  /** What decides it. */
  readonly by: Decider;
  /** The name of the rule that decides it, if one does. */
  readonly rule: string | undefined;
  /** The same in a sentence. */
  readonly reason: string;
  /** Where the call would go. */
  readonly destinations: readonly string[];
}

/** Decides a call as the pipeline does, but runs nothing, asks nobody and stores nothing. */
export async function explainCall(deps: PipelineDeps, request: CallRequest): Promise<Explanation> {
  const { store, registry, upstreams, openSession } = deps;
  assertUser(request.user);
  const snapshot = await registry.current();
  const wallet = await loadWallet(store, request.user);
  const active = await upstreams.find(snapshot, request, wallet);
  const shared = snapshot.redactor.with(listWalletSecrets(wallet));
  const redactor = redactorFor(shared, active.extension, wallet);
  const found = { request, source: {}, snapshot, wallet, active, redactor };
  const { setting, denial } = await findDenial(store, found);
  if (denial) return toExplanation(denial, []);

  const stored = await openSession(request.user, request.session).listExposures();
  const exposures = request.exposed ? [OUTSIDE_CONTENT, ...stored] : stored;
  const session: Session = { expose: async () => {}, listExposures: async () => exposures };
  const call = await prepareCall(deps, found, { setting, session, dryRun: true });
  const destinations = call.route.destinations.map(({ text }) => text);
  return toExplanation(await decideCall(deps, call), destinations);
}

function toExplanation(permission: Permission, destinations: readonly string[]): Explanation {
  const { by, rule, reason } = permission;
  const decision = (
    { trust: "allow", allow: "allow", ask_always: "ask", ask: "ask", deny: "deny" } as const
  )[permission.decision];
  return { decision, by, rule, reason, destinations };
}
