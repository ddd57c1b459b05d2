import { promptText } from "@mortise/adapters";
import type { ChannelDelivery, OutboundPart, PartOutcome } from "@mortise/adapters";
import { wireFileOf } from "./files.js";
import type { Outgoing, Receiver } from "./receiver.js";

/** Posts each part by itself. None is split, so there is never a piece to skip. */
export function deliveryTo(receiver: Receiver): ChannelDelivery {
  return {
    async deliver({ id: envelope, conversation, parts, visibleTo }, ports) {
      const outcomes: PartOutcome[] = [];
      for (const [index, part] of parts.entries()) {
        const id = `${envelope}-${index}`;
        const place = { conversation: conversation.id, in_reply_to: conversation.replyTo };
        const event = { id, ...contentOf(part), ...place, only_for: visibleTo?.id };
        const failure = await receiver(event, ports);
        outcomes.push(failure ?? { kind: "sent", messageRef: id });
        if (failure) break;
      }
      return { outcomes };
    },

    // Where a sender's messages go when they name no conversation.
    openDirect: async ({ id }) => ({ id }),
  };
}

function contentOf(part: OutboundPart): Pick<Outgoing, "type"> & Record<string, unknown> {
  switch (part.kind) {
    case "text":
      return { type: "message", text: part.text };
    case "file":
      return { type: "message", text: "", files: [wireFileOf(part.file)] };
    case "prompt":
      return { type: "prompt", text: promptText(part.prompt) };
    case "retract":
      return { type: "retract", message: part.messageRef };
    case "react": {
      const { messageRef: message, action, reaction } = part;
      return { type: "react", message, action, reaction };
    }
  }
}
