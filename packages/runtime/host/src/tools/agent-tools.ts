import type { Json, JsonObject } from "@mortise/surfaces";
import { assertShapes, fields, having, optional, text } from "../arguments/shape.js";
import { limits as limitsShape } from "../arguments/signatures.js";
import type { ToolInfo } from "./info.js";
import type { ToolLimits } from "./limits.js";
import type { Tools } from "./tools.js";

/** What the model is to be told of a call. The code `pending` means that the user has been asked. */
export type AgentToolResult =
  | { readonly ok: true; readonly output: Json }
  | { readonly ok: false; readonly error: { readonly code: string; readonly message: string } };

/** A tool, bound to one user and ready to hand to a model. */
export interface AgentTool {
  /** As the model is to know it. */
  readonly name: string;
  /** With the tool's prompt document, if it has one. */
  readonly description: string;
  /** A JSON Schema, in a form that model APIs accept. */
  readonly inputSchema: JsonObject;
  /** `id` is the model's own for this call. A refusal or a failure is a result, not an exception. */
  readonly call: (
    input: unknown,
    options?: { readonly id?: string; readonly signal?: AbortSignal },
  ) => Promise<AgentToolResult>;
}

export function agentTool(info: ToolInfo, call: AgentTool["call"]): AgentTool {
  const { name, description, guidance, inputSchema } = info;
  return {
    name,
    description: [description, guidance].filter(Boolean).join("\n\n"),
    inputSchema,
    call,
  };
}

interface Options {
  readonly limits?: ToolLimits;
}

const SIGNATURE = {
  host: having("a host", "tools"),
  user: text,
  options: optional(fields<Options>({ limits: limitsShape })),
};

/** One user's tools outside a turn. A call that needs approval waits among `host.approvals`. */
export async function toolsOfUser(
  caller: string,
  host: { readonly tools: Tools },
  user: string,
  options: Options,
): Promise<AgentTool[]> {
  assertShapes(caller, SIGNATURE, [host, user, options]);
  const [{ tools }, { limits }] = [host, options];
  return (await tools.list(user, { limits })).map((info) =>
    agentTool(info, async (input, { signal } = {}) => {
      const result = await tools.call({ user, tool: info.id, input, limits, signal });
      return result.ok ? { ok: true, output: result.output } : { ok: false, error: result.error };
    }),
  );
}
