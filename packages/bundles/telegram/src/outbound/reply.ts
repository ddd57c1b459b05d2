import { replyText, type ReplyCheckpoint, type ReplySink } from "@mortise/adapters";
import { parseJson } from "../api/call.js";
import { messagesOf } from "../markdown/messages.js";
import { showProgress, type Shown } from "./progress.js";
import { sendPieces } from "./send.js";

const VERSION = 1;
const MAX_REFS = 32;
const APPLIED = { kind: "applied" } as const;

interface Notes {
  /** How many of the answer's messages and files have arrived. */
  readonly sent?: number;
  readonly shown?: Shown;
}

/** Nothing lasting is posted until the turn ends, so there is never a message to take back. */
export const reply: ReplySink = {
  async reconcile(request, ports) {
    const { document, target, files, checkpoint } = request;
    const { sent = 0, shown } = notesIn(checkpoint);
    if (!document.ending) {
      const notes = { shown: await showProgress(request, shown, ports) };
      return { outcome: APPLIED, checkpoint: checkpointOf(notes) };
    }

    const pieces = [...(await messagesOf(replyText(document))), ...files.map((file) => ({ file }))];
    const outcomes = await sendPieces(ports.fetch, target.conversation, pieces, sent);
    const arrived = outcomes.filter((outcome) => outcome.kind === "sent");
    return {
      outcome: outcomes.find((outcome) => outcome.kind !== "sent") ?? APPLIED,
      checkpoint: checkpointOf({ sent: sent + arrived.length }),
      refs: arrived.flatMap(({ messageRef }) => messageRef ?? []).slice(0, MAX_REFS),
    };
  },
};

function notesIn(checkpoint: ReplyCheckpoint | undefined): Notes {
  return checkpoint?.version === VERSION ? (parseJson(checkpoint.data) as Notes) : {};
}

function checkpointOf(notes: Notes): ReplyCheckpoint {
  return { version: VERSION, data: JSON.stringify(notes) };
}
