import type { AgentInputItem, UserMessageItem } from "@openai/agents";
import type { Json } from "@mortise/surfaces";
import type { AgentFile, TurnCall, TurnMessage } from "../channels/turns/agent.js";
import { attachmentOf } from "../frameworks/attachment.js";

type UserPart = Exclude<UserMessageItem["content"], string>[number];

export function inputItemsOf(message: TurnMessage): AgentInputItem[] {
  const { text } = message;
  if (message.role === "user") {
    const said: UserPart[] = text === "" ? [] : [{ type: "input_text", text }];
    const content = [...said, ...message.files.map(filePart)];
    return content.length === 0 ? [] : [{ role: "user", content }];
  }
  const said: AgentInputItem[] =
    text === ""
      ? []
      : [{ role: "assistant", status: "completed", content: [{ type: "output_text", text }] }];
  return [...said, ...message.calls.map(callItem), ...message.calls.map(resultItem)];
}

export function outputText(output: Json): string {
  return typeof output === "string" ? output : JSON.stringify(output);
}

/** The SDK has no mark for a failed call, so the text says so. */
export function failureText(error: { readonly code?: string; readonly message: Json }): string {
  return JSON.stringify({ error: { code: error.code, message: error.message } });
}

function filePart(file: AgentFile): UserPart {
  const attachment = attachmentOf(file);
  if (attachment.kind === "text") return { type: "input_text", text: attachment.text };
  const { kind, bytes, mimeType, filename } = attachment;
  const url = `data:${mimeType};base64,${Buffer.from(bytes).toString("base64")}`;
  if (kind === "image") return { type: "input_image", image: url };
  return { type: "input_file", file: url, filename };
}

function callItem({ id, name, input }: TurnCall): AgentInputItem {
  return { type: "function_call", callId: id, name, arguments: JSON.stringify(input) };
}

function resultItem({ id, name, output, failed }: TurnCall): AgentInputItem {
  const text = failed ? failureText({ message: output }) : outputText(output);
  return {
    type: "function_call_result",
    callId: id,
    name,
    status: "completed",
    output: { type: "text", text },
  };
}
