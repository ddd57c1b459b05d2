import { isWritingEffect } from "@mortise/surfaces";
import type { ActiveTool } from "../snapshot/snapshot.js";

/** Narrows a user's tools for one client. It never allows what the user's own settings do not. */
export interface ToolLimits {
  /** Only these extensions' tools. */
  readonly extensions?: readonly string[];
  /** Only tools that change nothing. */
  readonly readOnly?: boolean;
}

export function isWithin({ tool, extension }: ActiveTool, limits: ToolLimits = {}): boolean {
  if (limits.readOnly && tool.effects.some(isWritingEffect)) return false;
  return limits.extensions?.includes(extension.id) ?? true;
}
