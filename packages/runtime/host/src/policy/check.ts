import * as z from "zod";
import { MortiseError, printable } from "@mortise/surfaces";
import { errorMessage } from "@mortise/surfaces/internal/errors";
import { truncate } from "@mortise/surfaces/internal/text";
import { withDeadline } from "../base/deadline.js";
import type { Logger } from "../base/logger.js";
import type { Permission } from "./permission.js";
import type { PolicyCall } from "./rules/variables.js";

const MAX_REASON_LENGTH = 500;

/** A call that an embedder's `check` is asked about. */
export interface CheckedCall extends PolicyCall {
  /** Whether the tool may change something. */
  readonly writes: boolean;
  /** The program or device that calls for the user. */
  readonly client: string;
  /** True if `explain` is asking, and the call will not run. */
  readonly dryRun: boolean;
}

/** How a `check` restricts a call. The model, the user and the audit trail all see `reason`. */
export interface CheckVerdict {
  /** Refuses the call, or makes it wait for its user. */
  readonly then: "deny" | "ask";
  /** Why, in a sentence. */
  readonly reason?: string | undefined;
}

/**
 * Sees each validated call that no rule denies, and sees it again after an approval. It returns
 * nothing to leave the decision as it is. If it throws or hangs, the call is refused.
 */
export type PolicyCheck = (
  call: CheckedCall,
) => CheckVerdict | undefined | Promise<CheckVerdict | undefined>;

export interface CheckDeps {
  readonly check: PolicyCheck | undefined;
  readonly logger: Logger;
  readonly callTimeoutMs: number;
}

const verdict = z
  .strictObject({ then: z.enum(["deny", "ask"]), reason: z.string().optional() })
  .optional();

export async function runCheck(
  { check, logger, callTimeoutMs: ms }: CheckDeps,
  call: CheckedCall,
): Promise<Permission | undefined> {
  if (!check) return undefined;
  try {
    const timeout = (): MortiseError => new MortiseError("timeout", `It took over ${ms} ms.`);
    // The check gets a copy, so that it cannot change what was validated.
    const answer = await withDeadline({ ms, timeout }, async () => check(structuredClone(call)));
    const { success, data } = verdict.safeParse(answer);
    if (!success) throw new Error('It must return { then: "deny" }, { then: "ask" } or nothing.');
    if (!data) return undefined;
    const verb = data.then === "deny" ? "denies" : "asks about";
    const why = data.reason ? `: ${truncate(printable(data.reason), MAX_REASON_LENGTH)}` : ".";
    const reason = `The host's check ${verb} this call to ${call.tool}${why}`;
    return { decision: data.then === "deny" ? "deny" : "ask_always", by: "check", reason };
  } catch (error) {
    logger.error({ tool: call.tool }, `policy.check failed: ${errorMessage(error)}`);
    const reason = `The host's check failed, so ${call.tool} has not run. The operator's log says why.`;
    return { decision: "deny", by: "check", reason };
  }
}
