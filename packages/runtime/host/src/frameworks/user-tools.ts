import { checkArguments, having, object, text, type Fields } from "../base/arguments.js";
import { randomId } from "../base/random.js";
import { toAgentResult } from "../calls/agent-result.js";
import { agentTool, type AgentTool } from "../calls/agent-tools.js";
import { sessionFields } from "../calls/call.js";
import type { Tools } from "../calls/tools.js";
import { toolLimits } from "../policy/limits.js";

const optionFields = {
  /** Leaves out the tools outside these limits. */
  limits: toolLimits.optional(),
  ...sessionFields,
};

/** Options for one user's tool set. Without `session`, each set is a session of its own. */
export interface ToolSetOptions extends Fields<typeof optionFields> {}

const SIGNATURE = {
  host: having("a host", "tools"),
  user: text,
  options: object(optionFields).optional(),
};

/** One user's tools outside a turn. A call that needs approval waits in `host.approvals`. */
export async function listAgentTools(
  caller: string,
  host: { readonly tools: Tools },
  user: string,
  options: ToolSetOptions,
): Promise<AgentTool[]> {
  checkArguments(caller, SIGNATURE, [host, user, options]);
  const [{ tools }, { limits, session = `tools:${randomId()}` }] = [host, options];
  return (await tools.list(user, { limits })).map((info) =>
    agentTool(info, async (input, { signal } = {}) =>
      toAgentResult(await tools.call({ ...options, user, tool: info.id, input, session, signal })),
    ),
  );
}
