import { isWritingEffect } from "@mortise/surfaces";
import { messagingContract } from "@mortise/surfaces/messaging";
import type { SourceTool } from "../dialects/native/tool.js";
import type { KeyPath } from "../issues/key-path.js";
import { didYouMean, quote } from "../issues/wording.js";
import { resolveInputSchema } from "../resolve/input-schema.js";
import { each } from "../shape/unreadable.js";
import { findUnknownInputs } from "../schema/destination-template.js";
import type { SourceContext } from "./context.js";

/** A misspelt input would leave the real one unmarked, so it is an error. */
export function checkDestinations(tool: SourceTool, path: KeyPath, context: SourceContext): void {
  if (tool.destinations?.length === 0 && tool.effects?.some(isWritingEffect)) {
    const message =
      "A tool that writes sends its data somewhere. Name the inputs that say where, or remove this key.";
    context.report.error("no_destinations", [...path, "destinations"], message);
  }
  each(tool, "destinations", path, (template, at) => {
    const schema = tool.standard_op
      ? messagingContract(tool.standard_op).input
      : resolveInputSchema(tool, context.assets);
    for (const { name, declared } of findUnknownInputs(template, schema)) {
      const advice = didYouMean(name, declared) || " Declare it, or remove it here.";
      context.report.error("unknown_input", at, `The tool has no input ${quote(name)}.${advice}`);
    }
  });
}
