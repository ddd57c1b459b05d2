import type { Tool, ToolSet } from "ai";
import { MortiseError, type Json } from "@mortise/surfaces";
import type { AgentTool } from "../../calls/agent-tools.js";
import type { Tools } from "../../calls/tools.js";
import { Attachments, renderOutput } from "../attachment.js";
import { loadPeer } from "../peer.js";
import { listAgentTools, type ToolSetOptions } from "../user-tools.js";
import { ResultWithFiles, toModelOutput } from "./results.js";

/**
 * One user's tools, for `generateText` or `streamText`. A refusal or a failure is a tool error that
 * holds a `MortiseError`. Pass as `user` only someone whom you have authenticated.
 */
export async function aiSdkTools(
  host: { readonly tools: Tools },
  user: string,
  options: ToolSetOptions = {},
): Promise<ToolSet> {
  return toToolSet(await listAgentTools("aiSdkTools", host, user, options));
}

/** In a turn, all results count toward the limits of the turn's `attachments`. */
export async function toToolSet(
  tools: readonly AgentTool[],
  attachments?: Attachments,
): Promise<ToolSet> {
  const { jsonSchema } = await loadPeer("ai", () => import("ai"));
  const convert = ({
    description,
    inputSchema,
    call,
  }: AgentTool): Tool<unknown, Json | ResultWithFiles> => ({
    description,
    // The schema is copied because the SDK and its providers edit it in place. The host validates
    // input.
    inputSchema: jsonSchema(structuredClone(inputSchema)),
    // Turn strict mode off, because in it a model provider refuses a schema that has optional
    // fields.
    strict: false,
    async execute(input, { toolCallId, abortSignal }) {
      const result = await call(input, { id: toolCallId, signal: abortSignal });
      if (!result.ok) throw new MortiseError(result.error.code, renderOutput(result.error.message));
      const { output, files } = result;
      if (!files) return output;
      return new ResultWithFiles((attachments ?? new Attachments()).addResult(output, files));
    },
    toModelOutput: ({ output }) => toModelOutput(output),
  });
  return Object.fromEntries(tools.map((tool) => [tool.name, convert(tool)]));
}
