import type { FunctionTool, Tool, ToolOutputFileContent, ToolOutputImage } from "@openai/agents";
import type { AgentTool } from "../../calls/agent-tools.js";
import type { Tools } from "../../calls/tools.js";
import { Attachments, toBase64, type Media } from "../attachment.js";
import { loadPeer } from "../peer.js";
import { listAgentTools, type ToolSetOptions } from "../user-tools.js";
import { failureText, toDataUrl } from "./items.js";

type Schema = Extract<FunctionTool["parameters"], { additionalProperties: true }>;

/**
 * One user's tools, for an `Agent`. The model reads a refusal or a failure as
 * `{ "error": { "code", "message" } }`. Pass as `user` only someone whom you have authenticated.
 */
export async function openAiAgentTools(
  host: { readonly tools: Tools },
  user: string,
  options: ToolSetOptions = {},
): Promise<Tool[]> {
  return toFunctionTools(await listAgentTools("openAiAgentTools", host, user, options));
}

/** In a turn, all results count toward the limits of the turn's `attachments`. */
export async function toFunctionTools(
  tools: readonly AgentTool[],
  attachments?: Attachments,
): Promise<Tool[]> {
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
        if (!result.ok) return failureText(result.error);
        const { output, files } = result;
        const { text, media } = (attachments ?? new Attachments()).addResult(output, files);
        // Return text, or the SDK would treat an output like { type: "image" } as a URL to fetch.
        return media.length === 0 ? text : [{ type: "text", text }, ...media.map(toOutputPart)];
      },
    }),
    // Restore the name, because the SDK turns hyphens into underscores, and two names could collide.
    name,
  }));
}

function toOutputPart(media: Media): ToolOutputImage | ToolOutputFileContent {
  if (media.kind === "image") return { type: "image", image: toDataUrl(media) };
  const { mimeType, filename } = media;
  return { type: "file", file: { data: toBase64(media), mediaType: mimeType, filename } };
}
