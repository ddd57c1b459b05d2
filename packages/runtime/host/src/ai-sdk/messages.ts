import type { FilePart, ModelMessage, TextPart, ToolCallPart, ToolResultPart } from "ai";
import { isJsonObject } from "@mortise/surfaces";
import type { AgentFile, TurnCall, TurnMessage } from "../channels/turns/agent.js";
import { attachmentOf } from "../frameworks/attachment.js";

export function modelMessagesOf(message: TurnMessage): ModelMessage[] {
  // Some providers refuse a part with no text.
  const said: TextPart[] = message.text === "" ? [] : [{ type: "text", text: message.text }];
  if (message.role === "user") {
    const content = [...said, ...message.files.map(filePart)];
    return content.length === 0 ? [] : [{ role: "user", content }];
  }
  if (message.calls.length === 0) return [{ role: "assistant", content: said }];
  return [
    { role: "assistant", content: [...said, ...message.calls.map(callPart)] },
    { role: "tool", content: message.calls.map(resultPart) },
  ];
}

function filePart(file: AgentFile): TextPart | FilePart {
  const attachment = attachmentOf(file);
  if (attachment.kind === "text") return { type: "text", text: attachment.text };
  const { bytes, mimeType, filename } = attachment;
  return { type: "file", data: bytes, mediaType: mimeType, filename };
}

function callPart({ id, name, input }: TurnCall): ToolCallPart {
  // Providers want an object, even where the model wrote something else.
  const object = isJsonObject(input) ? input : {};
  return { type: "tool-call", toolCallId: id, toolName: name, input: object };
}

function resultPart({ id, name, output, failed }: TurnCall): ToolResultPart {
  const value = typeof output === "string" ? output : JSON.stringify(output);
  return {
    type: "tool-result",
    toolCallId: id,
    toolName: name,
    output: { type: failed ? "error-text" : "text", value },
  };
}
