import { replyText, type ReplySink } from "@mortise/adapters";
import { wireFileOf } from "./files.js";
import type { Receiver } from "./receiver.js";

const SENT = { version: 1, data: "sent" };
const APPLIED = { kind: "applied" } as const;

/** Posts a turn's answer whole, files included, so that it arrives entirely or not at all. */
export function replyTo(receiver: Receiver): ReplySink {
  return {
    async reconcile({ document, target, checkpoint, files }, ports) {
      const { ending } = document;
      if (!ending || ending.kind === "cancelled") return { outcome: APPLIED };
      const sent = { outcome: APPLIED, checkpoint: SENT, refs: [target.run] };
      if (checkpoint?.version === SENT.version && checkpoint.data === SENT.data) return sent;

      const event = {
        id: target.run,
        type: ending.kind === "failed" ? "failure" : "answer",
        conversation: target.conversation.id,
        in_reply_to: target.conversation.replyTo,
        text: replyText(document),
        files: files.length > 0 ? files.map(wireFileOf) : undefined,
      };
      const failure = await receiver(event, ports);
      return failure ? { outcome: failure } : sent;
    },
  };
}
