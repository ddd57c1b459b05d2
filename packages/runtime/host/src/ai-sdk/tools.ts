import type { Tool, ToolSet } from "ai";
import { MortiseError, type Json } from "@mortise/surfaces";
import { loadPeer } from "../frameworks/peer.js";
import { toolsOfUser, type AgentTool } from "../tools/agent-tools.js";
import type { ToolLimits } from "../tools/limits.js";
import type { Tools } from "../tools/tools.js";

/**
 * One user's tools, for `generateText` or `streamText`. A refusal or a failure is a tool error that
 * holds a `MortiseError`. Pass as `user` only someone whom you have authenticated.
 */
export async function aiSdkTools(
  host: { readonly tools: Tools },
  user: string,
  options: { readonly limits?: ToolLimits } = {},
): Promise<ToolSet> {
  return toolSetOf(await toolsOfUser("aiSdkTools", host, user, options));
}

export async function toolSetOf(tools: readonly AgentTool[]): Promise<ToolSet> {
  const { jsonSchema } = await loadPeer("ai", () => import("ai"));
  const convert = ({ description, inputSchema, call }: AgentTool): Tool<unknown, Json> => ({
    description,
    // The host validates. This is a copy because the SDK and its providers edit schemas in place.
    inputSchema: jsonSchema(structuredClone(inputSchema)),
    // A strict provider refuses a schema that has optional fields.
    strict: false,
    async execute(input, { toolCallId, abortSignal }) {
      const result = await call(input, { id: toolCallId, signal: abortSignal });
      if (result.ok) return result.output;
      throw new MortiseError(result.error.code, result.error.message);
    },
  });
  return Object.fromEntries(tools.map((tool) => [tool.name, convert(tool)]));
}
