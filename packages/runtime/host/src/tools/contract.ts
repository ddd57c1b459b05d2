import type { ResolvedTool } from "@mortise/manifest";
import type { JsonObject } from "@mortise/surfaces";
import { messagingContract } from "@mortise/surfaces/messaging";

/** What the model is told about a tool, and what the host holds calls to. */
export interface ToolContract {
  readonly description: string;
  readonly inputSchema: JsonObject;
  readonly outputSchema: JsonObject | undefined;
}

const NO_ARGUMENTS = { type: "object", properties: {}, additionalProperties: false };

export function contractOf(tool: ResolvedTool): ToolContract {
  const { description, input_schema = NO_ARGUMENTS, standard_op } = tool;
  if (!standard_op) return { description, inputSchema: input_schema, outputSchema: undefined };
  const standard = messagingContract(standard_op);
  return {
    description: `${standard.description}\n${description.trim()}`.trim(),
    inputSchema: standard.input,
    outputSchema: standard.output,
  };
}
