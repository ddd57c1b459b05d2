import type { ResolvedTool } from "@mortise/manifest";
import type { Setting } from "@mortise/policy";
import { isAlwaysAskingEffect } from "@mortise/surfaces/internal/tools";

/** `ask_always` is like `ask`, but no setting can turn it off. */
export type Decision = Setting | "ask_always";

/** What happens when a model calls this tool for a user who has no setting of their own for it. */
export function defaultDecision(tool: ResolvedTool): Exclude<Decision, "trust"> {
  const gate = tool.origin_gate_matrix.loop_run;
  if (tool.visibility !== "model" || gate === "forbidden") return "deny";
  if (tool.default_permission === "deny") return "deny";
  if (gate === "ask_always" || tool.effects.some(isAlwaysAskingEffect)) return "ask_always";
  return tool.default_permission;
}
