import type { ChannelPorts, ReplyRequest } from "@mortise/adapters";
import { mayHoldPlantedLink } from "@mortise/channel-kit";
import { call } from "../api/call.js";
import { renderMessages } from "../markdown/messages.js";
import { toDestination } from "./send.js";

/** With the manifest's heartbeat, this renews "typing" within the 5 seconds that it lasts. */
const TYPING_MS = 3_000;
const DRAFT_MS = 1_000;

/** The last progress indicator that was sent. */
export interface ProgressState {
  readonly revision: number;
  /** The length of the draft's text, or 0 if the indicator was "typing". */
  readonly length: number;
  readonly at: number;
  /** Telegram asked the bot not to call again before this time. */
  readonly quietUntil?: number;
  /** Telegram refused a draft in this chat. */
  readonly hasNoDrafts?: boolean;
}

/**
 * Shows the partial answer as a draft in a private chat, and "typing" elsewhere. Both expire by
 * themselves, so a failure here does not fail the reply.
 */
export async function showProgress(
  { revision, document, target }: ReplyRequest,
  last: ProgressState | undefined,
  { fetch }: ChannelPorts,
): Promise<ProgressState> {
  const { chat_id, message_thread_id } = toDestination(target.conversation);
  const drafts = typeof chat_id === "number" && chat_id > 0 && !last?.hasNoDrafts;
  // A draft has no setting that turns previews off.
  const text = drafts && !mayHoldPlantedLink(document) ? document.answer.text : "";
  const now = { revision, length: text.length, at: Date.now() };
  if (last && !isDue(last, now)) return { ...last, revision };

  const draft = text === "" ? undefined : (await renderMessages(text)).at(-1);
  const answer = await (drafts && draft
    ? call(fetch, "sendMessageDraft", {
        chat_id,
        message_thread_id,
        draft_id: toDraftId(target.run),
        ...draft,
      })
    : call(fetch, "sendChatAction", { chat_id, message_thread_id, action: "typing" }));
  const failure = answer.ok ? undefined : answer.failure;
  return {
    ...now,
    quietUntil: failure?.kind === "retryable" ? now.at + (failure.retryAfterMs ?? 0) : undefined,
    hasNoDrafts: last?.hasNoDrafts || (draft && failure?.kind === "permanent"),
  };
}

function isDue(last: ProgressState, now: ProgressState): boolean {
  if (now.revision === last.revision || now.at < (last.quietUntil ?? 0)) return false;
  if (now.length === last.length) return now.at - last.at >= TYPING_MS;
  return last.length === 0 || now.at - last.at >= DRAFT_MS;
}

/** Hashes a turn's id, because a draft's id must be a non-zero number. */
function toDraftId(run: string): number {
  return Array.from(run).reduce((id, letter) => (id * 31 + letter.charCodeAt(0)) % 1e9, 0) + 1;
}
