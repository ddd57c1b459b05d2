import type { ChatFullInfo, ChatMember } from "@grammyjs/types";
import { toolError, type Actor, type ToolContext } from "@mortise/adapters";
import { call, type Answer } from "../api/call.js";
import { chatIdOf } from "../outbound/send.js";
import { resultOf } from "./errors.js";

/** What the user must be able to do in a chat by themselves. */
type Need = "read" | "post";

const NO_CHAT =
  "The user and the bot are not both in such a chat. In a group, Telegram may confirm a member only if the bot is an administrator.";

export function actorsOf({ presence }: ToolContext): readonly Actor[] {
  if (presence?.actors.length) return presence.actors;
  const message =
    "The user has not paired with the Telegram bot. They can ask the operator for a pairing code.";
  throw toolError("messaging.permission_denied", message);
}

/**
 * The bot's token reaches everyone's chats, so a call is kept to those that its user is in. Any
 * other is refused as one that does not exist is, which tells nothing of whom the bot talks to.
 */
export async function reach(
  conversation: string,
  need: Need,
  context: ToolContext,
): Promise<ChatFullInfo> {
  const { fetch } = context;
  const users = actorsOf(context).map(({ id }) => Number(id));
  const chat = found(await call(fetch, "getChat", { chat_id: chatIdOf(conversation) }));
  if (chat?.type === "private" && users.includes(chat.id)) return chat;

  let isMember = false;
  for (const user_id of users) {
    if (!chat || chat.type === "private") break;
    const member = found(await call(fetch, "getChatMember", { chat_id: chat.id, user_id }));
    if (!member || !belongs(member)) continue;
    if (need === "read" || mayPost(member, chat)) return chat;
    isMember = true;
  }
  throw isMember
    ? toolError("messaging.permission_denied", "The user may not post in that chat.")
    : toolError("messaging.unknown_conversation", NO_CHAT);
}

function found<M extends "getChat" | "getChatMember">(
  answer: Answer<M>,
): ReturnType<typeof resultOf<M>> | undefined {
  return !answer.ok && answer.failure.kind === "permanent" ? undefined : resultOf(answer);
}

function belongs(member: ChatMember): boolean {
  if (member.status === "restricted") return member.is_member;
  return ["creator", "administrator", "member"].includes(member.status);
}

function mayPost(member: ChatMember, { type, permissions }: ChatFullInfo): boolean {
  if (member.status === "creator") return true;
  if (member.status === "administrator") return type !== "channel" || !!member.can_post_messages;
  if (type === "channel" || permissions?.can_send_messages === false) return false;
  return member.status !== "restricted" || member.can_send_messages;
}
