import type { Question, StoredApproval } from "@mortise/store/internal";
import { printable, type JsonObject } from "@mortise/surfaces";
import { listSome } from "../base/text.js";
import type { Snapshot } from "../registry/snapshot.js";
import { defaultDecision } from "../registry/tools/decision.js";

export type Always = NonNullable<Question["always"]>;

/** A tool call that waits for its user's approval. */
export interface CallApproval {
  /** Which kind of approval this is. */
  readonly kind: "call";
  /** Whoever can pass this to `approve` can run the call. Keep it from the model. */
  readonly id: string;
  /** Whose call it is. Only they can decide it. */
  readonly user: string;
  /** The client that made the call. The answer applies only to it. Absent if none was recorded. */
  readonly client?: string;
  /** The tool's id. */
  readonly tool: string;
  /** The arguments. The approval is valid only for exactly these. */
  readonly input: JsonObject;
  /** The accounts that it would use, each as `vendor/label`. */
  readonly accounts: readonly string[];
  /** Why it asks, if a rule or the guard has a reason. Show it with the question. */
  readonly reason?: string;
  /** Whether "always" can be chosen. False if the tool or a rule asks every time. */
  readonly offersAlways: boolean;
  /** What "always" would do, in a sentence. Absent if it would only allow the tool. */
  readonly alwaysMeans?: string;
  /** When the call first asked. */
  readonly createdAt: Date;
  /** When it lapses, if nobody has decided. */
  readonly expiresAt: Date;
}

export function callApproval(stored: StoredApproval, snapshot: Snapshot): CallApproval {
  const { id, user, client, tool, call, createdAt, expiresAt } = stored;
  const always = findAlways(stored, snapshot);
  return {
    kind: "call",
    id,
    user,
    client,
    tool,
    input: call.input,
    accounts: call.accounts,
    reason: call.question?.reason,
    offersAlways: always !== undefined,
    alwaysMeans: always && describeAlways(stored, always),
    createdAt: new Date(createdAt),
    expiresAt: new Date(expiresAt),
  };
}

/** What the answer "always" changes. Undefined if no answer lets this call run without asking. */
export function findAlways(
  { tool: id, call }: StoredApproval,
  { tools }: Snapshot,
): Always | undefined {
  const tool = tools.get(id)?.tool;
  if (!tool || !["allow", "ask"].includes(defaultDecision(tool))) return undefined;
  return call.question ? call.question.always : { setting: "allow", destinations: [] };
}

function describeAlways({ tool, extension }: StoredApproval, always: Always): string | undefined {
  const { setting, destinations } = always;
  if (setting === "trust") return `"Always" lets ${tool} run whatever the agent has read.`;
  if (destinations.length === 0) return undefined;
  const allows = setting === "allow" ? `allows ${tool}, and ` : "";
  return `"Always" ${allows}remembers ${listSome(destinations.map(printable), Infinity)} for ${extension}.`;
}
