import type { Queries } from "@mortise/store/internal";
import type { Snapshot } from "../registry/snapshot.js";
import { clearCall, type ApprovalDeps, type AskedCall, type Clearance } from "./clear-call.js";
import { answerCall, type Answer } from "./decide-call.js";

/** Asks users about their tool calls, and stores their answers. */
export interface CallApprovals {
  /**
   * Spends this call's approval, throws its denial, or asks for it. With no `question` the call runs
   * without asking, unless the user has already been asked about it: then only their answer counts.
   */
  clear(snapshot: Snapshot, call: AskedCall): Promise<Clearance>;
  /** Stores a user's answer. If the call was made in a turn, this also queues a turn to continue it. */
  answer(queries: Queries, snapshot: Snapshot, id: string, answer: Answer): Promise<void>;
}

export function createCallApprovals(deps: ApprovalDeps): CallApprovals {
  return {
    clear: (snapshot, call) => clearCall(deps, snapshot, call),
    answer: (queries, snapshot, id, answer) =>
      queries.transaction((transaction) =>
        answerCall(transaction, snapshot, { ...answer, id, lifetimeMs: deps.lifetimeMs }),
      ),
  };
}
