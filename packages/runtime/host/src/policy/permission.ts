import type { ResolvedTool } from "@mortise/manifest";
import type { Setting } from "@mortise/policy";
import { defaultDecision, type Decision } from "../registry/tools/decision.js";
import type { Match } from "./rules/match.js";
import { isUnconditional, type NamedRule } from "./rules/rulebook.js";

/** What can decide a call. `check` is the embedder's function, and `group` is a chat with others in it. */
export type Decider = "rule" | "user" | "manifest" | "limits" | "check" | "group" | "guard";

/** A decision, and the line that made it. */
export interface Permission {
  readonly decision: Decision;
  readonly by: Decider;
  /** The name of the rule that decided, if one did. */
  readonly rule?: string;
  /** The same in a sentence. */
  readonly reason: string;
}

const VERBS: Readonly<Record<Decision, string>> = {
  deny: "turned off",
  ask_always: "set to ask every time",
  ask: "set to ask",
  allow: "allowed",
  trust: "trusted",
};

/** The first line that applies decides, so a user can be stricter than the rules and never looser. */
export function decide(
  tool: ResolvedTool,
  setting: Setting | undefined,
  matches: readonly Match[] = [],
): Permission {
  const standard = defaultDecision(tool);
  const byManifest = (): Permission => by("manifest", tool, standard);
  const byRule = (then: Setting): Permission | undefined => {
    const match = matches.find(({ rule }) => rule.then === then);
    return match && describeMatch(tool, match);
  };

  if (setting === "deny") return by("user", tool, setting);
  if (standard === "deny") return byManifest();
  const restriction = byRule("deny") ?? byRule("ask");
  if (restriction) return restriction;
  if (standard === "ask_always") return byManifest();
  if (setting === "allow") return byRule("trust") ?? by("user", tool, setting);
  if (setting !== undefined) return by("user", tool, setting);
  return byRule("trust") ?? byRule("allow") ?? byManifest();
}

/** The permission for a tool whatever the input is. A rule with `when` or `over` may change it for a call. */
export function decideForTool(
  tool: ResolvedTool,
  setting: Setting | undefined,
  rules: readonly NamedRule[],
): Permission {
  const matches = rules.filter(isUnconditional).map((rule) => ({ rule }));
  return decide(tool, setting, matches);
}

function by(decider: "user" | "manifest", { id }: ResolvedTool, decision: Decision): Permission {
  const source = decider === "user" ? "the user's permission for it" : "its manifest";
  return { decision, by: decider, reason: `${id} is ${VERBS[decision]} by ${source}.` };
}

function describeMatch({ id }: ResolvedTool, { rule, failure }: Match): Permission {
  const { name, then, over } = rule;
  const verb = { deny: "denies", ask: "asks about", allow: "allows", trust: "trusts" }[then];
  const reason = [
    `The rule "${name}" ${verb} this call to ${id}.`,
    over && `Its limit of ${over.calls} in ${over.per} has been reached.`,
    failure && `It applies because its condition could not be evaluated: ${failure}.`,
  ];
  const decision = then === "ask" ? "ask_always" : then;
  return { decision, by: "rule", rule: name, reason: reason.filter(Boolean).join(" ") };
}
