import { printable } from "@mortise/surfaces";
import { isInside } from "../base/paths.js";
import type { ActiveTool } from "../registry/snapshot.js";

/** Says why a tool is not served to a client that works in this folder, or nothing if it is. */
export function explainOtherProject(
  { extension }: ActiveTool,
  folder: string | undefined,
): string | undefined {
  const project = extension.manifest.mcp?.project;
  if (project === undefined) return undefined;
  if (folder !== undefined && isInside(folder, project)) return undefined;
  return `${extension.id} is served only to a client that works in ${printable(project)}.`;
}
