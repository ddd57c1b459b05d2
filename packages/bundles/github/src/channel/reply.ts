import { replyText } from "@mortise/adapters";
import type { ReplyCheckpoint, ReplyDocument, ReplySink, ReplyTarget } from "@mortise/adapters";
import type { Bot } from "./bot.js";
import { withoutPings } from "./pings.js";
import { split } from "./split.js";
import { commentsBy, postComment } from "./thread.js";

/** Under half of a comment's 65,536 characters, since taking out pings can double a text. */
const PART_LENGTH = 32_000;
const VERSION = 1;

/** Posts a turn's answer as a comment, or several if it is long. The checkpoint counts them. */
export function replyAs(bot: Bot): Required<ReplySink> {
  return {
    async reconcile({ document, target, checkpoint }, ports) {
      const parts = document.ending ? split(textOf(document), PART_LENGTH) : [];
      const refs: string[] = [];
      for (const [index, part] of [...parts.entries()].slice(sentBy(checkpoint))) {
        const body = `${markOf(target, index)}\n\n${withoutPings(part)}`;
        const outcome = await postComment(target.conversation, body, ports);
        if (outcome.kind !== "sent") return { outcome, checkpoint: having(index), refs };
        refs.push(outcome.id);
      }
      return { outcome: { kind: "applied" }, checkpoint: having(parts.length), refs };
    },

    async readBack({ target, checkpoint, replyContext: since }, ports) {
      const shown = await bot(ports)
        .then(({ id }) => commentsBy(id, target.conversation, since, ports))
        .catch(() => []);
      let sent = sentBy(checkpoint);
      while (shown.some((body) => body.startsWith(markOf(target, sent)))) sent++;
      // A comment that is not there yet may still arrive, so only finding one settles anything.
      return sent > sentBy(checkpoint) ? having(sent) : undefined;
    },
  };
}

function textOf(document: ReplyDocument): string {
  const count = document.ending?.kind === "completed" ? document.attachments.length : 0;
  const lost = count === 1 ? "a file was" : `${count} files were`;
  const note = count > 0 ? `\n\n(A comment cannot carry files, so ${lost} left out.)` : "";
  return replyText(document) + note;
}

/** GitHub does not show it, and a read-back knows the comment by it. */
function markOf({ run }: ReplyTarget, index: number): string {
  return `<!-- mortise ${run} ${index} -->`;
}

function having(sent: number): ReplyCheckpoint {
  return { version: VERSION, data: String(sent) };
}

function sentBy(checkpoint: ReplyCheckpoint | undefined): number {
  return checkpoint?.version === VERSION ? Number(checkpoint.data) : 0;
}
