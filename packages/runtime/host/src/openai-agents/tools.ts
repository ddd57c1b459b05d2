import type { FunctionTool, Tool } from "@openai/agents";
import { loadPeer } from "../frameworks/peer.js";
import { toolsOfUser, type AgentTool } from "../tools/agent-tools.js";
import type { ToolLimits } from "../tools/limits.js";
import type { Tools } from "../tools/tools.js";
import { failureText, outputText } from "./items.js";

type Schema = Extract<FunctionTool["parameters"], { additionalProperties: true }>;

/**
 * One user's tools, for an `Agent`. The model reads a refusal or a failure as
 * `{ "error": { "code", "message" } }`. Pass as `user` only someone whom you have authenticated.
 */
export async function openAiAgentTools(
  host: { readonly tools: Tools },
  user: string,
  options: { readonly limits?: ToolLimits } = {},
): Promise<Tool[]> {
  return functionToolsOf(await toolsOfUser("openAiAgentTools", host, user, options));
}

export async function functionToolsOf(tools: readonly AgentTool[]): Promise<Tool[]> {
  const { tool } = await loadPeer("@openai/agents", () => import("@openai/agents"));
  return tools.map(({ name, description, inputSchema, call }) => ({
    ...tool({
      name,
      description,
      // The SDK sends a loose schema as it is, though its type is narrower. The host validates.
      parameters: { properties: {}, ...structuredClone(inputSchema) } as Schema,
      strict: false,
      async execute(input, _context, details) {
        const id = details?.toolCall?.callId;
        const result = await call(input, { id, signal: details?.signal });
        // As text, or the SDK would take an output like { type: "image" } for a URL to fetch.
        return result.ok ? outputText(result.output) : failureText(result.error);
      },
    }),
    // The SDK turns hyphens into underscores, which could give two tools one name.
    name,
  }));
}
