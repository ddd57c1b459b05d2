import { MortiseError } from "@mortise/surfaces";
import type { AgentEvent } from "../channels/turns/agent.js";
import { newCallId } from "../channels/turns/call-log.js";
import type { AgentTool } from "../tools/agent-tools.js";

type CallEvent = Extract<AgentEvent, { type: "call" }>;

/**
 * Picks out of a framework's stream the calls that the host has not seen for itself. The model's
 * ids go no further, as some models number each step's calls alike.
 */
export class CallEvents {
  /** The turn's tools, to be handed to the framework. */
  readonly tools: readonly AgentTool[];
  /** Whether a call waits for the user to approve it or to connect an account. */
  isWaiting = false;
  readonly #open = new Map<string, CallEvent>();
  // A list, since the framework may run steps ahead of its stream.
  readonly #reachedHost: string[] = [];

  constructor(tools: readonly AgentTool[]) {
    this.tools = tools.map((tool) => ({
      ...tool,
      call: async (input, { id = "", signal } = {}) => {
        this.#reachedHost.push(keyOf(id, tool.name));
        const result = await tool.call(input, { signal });
        this.isWaiting ||= !result.ok && result.error.code === "pending";
        return result;
      },
    }));
  }

  begin(id: string, name: string, input: unknown): AgentEvent[] {
    const call = { type: "call", id: newCallId(), name, input } as const;
    this.#open.set(id, call);
    return this.#isHosts(call) ? [] : [call];
  }

  settle(id: string, output: unknown, failed: boolean): AgentEvent[] {
    const call = this.#open.get(id);
    if (!call) return [];
    this.#open.delete(id);
    const result = { type: "result", id: call.id, output, failed } as const;
    if (!this.#isHosts(call)) return [result];
    const index = this.#reachedHost.indexOf(keyOf(id, call.name));
    // The framework answered in the tool's place, as it does for input that is not JSON.
    if (index < 0) return [call, result];
    this.#reachedHost.splice(index, 1);
    return [];
  }

  #isHosts(call: CallEvent): boolean {
    return this.tools.some(({ name }) => name === call.name);
  }
}

function keyOf(id: string, name: string): string {
  return `${name} ${id}`;
}

export function approvalUnsupported(tool: string): MortiseError {
  return new MortiseError(
    "approval_unsupported",
    `The agent's own tool "${tool}" waits for approval, and a turn can ask that only for an extension's tool. Move it into an extension, or drop "needsApproval".`,
  );
}
