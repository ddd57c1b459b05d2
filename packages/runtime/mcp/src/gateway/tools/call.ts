import { printable } from "@mortise/surfaces";
import { truncate } from "@mortise/surfaces/internal/text";
import { approvalQuestion, askApproval } from "../elicitation/approval.js";
import { codeQuestion } from "../elicitation/code.js";
import { askToConnect, linkQuestion } from "../elicitation/link.js";
import { takeAnswer, type Call } from "../elicitation/question.js";
import type { Endpoint } from "../endpoint.js";
import type { Exchange, Reply } from "../exchange.js";
import { toCallToolResult } from "./results.js";

const QUESTIONS = [approvalQuestion, linkQuestion, codeQuestion];

/**
 * Finds a tool's id by its served name. Hidden tools are included, so that refusals are audited.
 */
export async function findTool(
  { host, user }: Endpoint,
  name: string,
): Promise<string | undefined> {
  return (await host.tools.find(user, name, { denied: true, unavailable: true }))?.id;
}

export function noSuchTool(name: string): string {
  return `There is no tool "${printable(truncate(name, 100))}".`;
}

/**
 * Runs one round of a call. A question to the user ends a round, and the answer starts the next.
 */
export async function callTool(exchange: Exchange, call: Call): Promise<Reply> {
  const stopped = await takeAnswer(exchange, call, QUESTIONS);
  if (stopped) return stopped;

  const { host, user, client, limits, local, signal, onProgress, view } = exchange;
  const session = await exchange.findSession();
  const workspace = await exchange.findWorkspace?.();
  const request = {
    ...call,
    ...workspace,
    user,
    client,
    session,
    limits,
    local,
    signal,
    onProgress,
  };
  const result = await (view === undefined
    ? host.tools.call(request)
    : host.views.call({ ...request, view }));
  if (!result.ok && result.approval) return askApproval(exchange, call, result.approval);
  if (!result.ok && result.link) return askToConnect(exchange, result.link, result.error);
  return exchange.fit(toCallToolResult(result));
}
