import { MortiseError, printable } from "@mortise/surfaces";
import { whyWithheld } from "../servers/catalog.js";
import { serverPolicyOf } from "../servers/policy.js";
import { hasMember } from "../snapshot/installed.js";
import type { ActiveExtension, ActiveTool, Snapshot } from "../snapshot/snapshot.js";
import type { CallRequest } from "./call.js";
import { servedName } from "./names.js";

/** The user's tool of this id. Without one, it throws the most that can be said about why. */
export function findTool(
  snapshot: Snapshot,
  { user, tool }: Pick<CallRequest, "user" | "tool">,
): ActiveTool {
  const active = snapshot.tools.get(tool);
  if (active && hasMember(active.extension, user)) return active;
  for (const extension of snapshot.extensions) {
    const reason = hasMember(extension, user) && whyUnavailable(extension, tool);
    if (reason) throw unavailable(printable(tool), reason);
  }
  const named = toolsByName(snapshot).get(tool);
  const fix =
    named?.tool.visibility === "model" && hasMember(named.extension, user)
      ? `That is its name for models. Give its id, "${named.tool.id}".`
      : "List the tools, and give one's id.";
  throw new MortiseError("unknown_tool", `There is no tool "${printable(tool)}". ${fix}`);
}

export function unavailable(tool: string, reason: string): MortiseError {
  return new MortiseError("tool_unavailable", `${tool} is unavailable. ${reason}`);
}

function whyUnavailable(extension: ActiveExtension, tool: string): string | undefined {
  const { id, manifest, problem, loaded } = extension;
  if (problem && manifest.tools.some((declared) => declared.id === tool)) return problem;
  // Only its server could say which tools it has, and nothing here can reach that.
  const isUnlisted = loaded?.absence && serverPolicyOf(manifest) && tool.startsWith(`${id}.`);
  return isUnlisted ? loaded.absence : whyWithheld(extension, tool);
}

const names = new WeakMap<Snapshot, ReadonlyMap<string, ActiveTool>>();

export function toolsByName(snapshot: Snapshot): ReadonlyMap<string, ActiveTool> {
  const named =
    names.get(snapshot) ?? new Map([...snapshot.tools].map(([id, one]) => [servedName(id), one]));
  names.set(snapshot, named);
  return named;
}
