import { toMilliseconds } from "@mortise/policy/internal";
import type { RuleCounter, Store } from "@mortise/store/internal";
import type { ExactJsonObject } from "@mortise/surfaces/internal/json";
import { sha256 } from "../../base/random.js";
import type { NamedRule } from "./rulebook.js";
import type { PolicyCall } from "./variables.js";

/** A rule that applies to a call. */
export interface Match {
  readonly rule: NamedRule;
  /** Set if the rule applies only because its `when` could not be evaluated. It says why not. */
  readonly failure?: string;
}

/** A rule with `over` that counts this call, and whether its limit was reached when it was read. */
export interface Limit extends RuleCounter {
  readonly calls: number;
  readonly isReached: boolean;
}

/** Evaluates `when` and `over` for the rules that select a call's tool and user. */
export async function matchRules(
  store: Store,
  rules: readonly NamedRule[],
  call: PolicyCall,
  exactInput: ExactJsonObject,
): Promise<{ matches: Match[]; limits: Limit[] }> {
  const evaluate = rules.some(({ when }) => when !== undefined)
    ? (await import("./cel.js")).createEvaluator({ ...call, input: exactInput })
    : undefined;
  const matches: Match[] = [];
  const limits: Limit[] = [];
  for (const rule of rules) {
    const result = rule.when === undefined ? true : evaluate?.(rule);
    const restricts = rule.then === "deny" || rule.then === "ask";
    if (result === false || (result !== true && !restricts)) continue;
    if (rule.over) {
      const { calls, per } = rule.over;
      const counter = { user: call.user, rule: sha256(rule.name), perMs: toMilliseconds(per) };
      const isReached = (await store.policies.countCalls(counter, Date.now())) >= calls;
      limits.push({ ...counter, calls, isReached });
      if (!isReached) continue;
    }
    matches.push({ rule, failure: result instanceof Error ? explain(result, call) : undefined });
  }
  return { matches, limits };
}

/**
 * Counts a call that is about to run. Resolves to false, and counts nothing, if other calls have
 * reached one of the limits since it was read. The call must then be decided again.
 */
export async function countCall(store: Store, limits: readonly Limit[]): Promise<boolean> {
  const [first] = limits;
  if (!first) return true;
  return store.transactionOn(`rules ${first.user}`, async ({ policies }) => {
    for (const limit of limits.filter(({ isReached }) => !isReached)) {
      if ((await policies.countCalls(limit, Date.now())) >= limit.calls) return false;
    }
    for (const limit of limits) await policies.addCall(limit, Date.now());
    return true;
  });
}

function explain({ message }: Error, { destinations }: PolicyCall): string {
  const isUnbound = message === "unresolved attribute" && destinations === undefined;
  return isUnbound ? "where the call goes cannot be told with certainty" : message;
}
