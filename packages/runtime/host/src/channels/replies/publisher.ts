import type { ReplyDocument } from "@mortise/adapters";
import type { OutboxDraft, StoredTurn } from "@mortise/store/internal";
import { PACE_MS } from "../outbox/settlement.js";
import type { RunningTurn } from "../turns/running.js";
import { saysSomething } from "./document.js";

const HEARTBEAT_SECONDS = 20 * 60;

export function replyRef({ run }: Pick<StoredTurn, "run">): string {
  return `reply:${run}`;
}

export function replyItem(
  turn: StoredTurn,
  document: ReplyDocument,
  heartbeat = false,
): OutboxDraft {
  const { run, origin, channel, user, conversation: lane } = turn;
  const content = { kind: "reply", run, origin, document, heartbeat } as const;
  const isFinal = document.ending !== undefined;
  return { ref: replyRef(turn), channel, user, lane, content, isFinal };
}

/** Saves the revisions of a streamed reply, newest state only, until the function that it returns. */
export function publish(running: RunningTurn): () => Promise<void> {
  const { context, turn, draft } = running;
  let saving = Promise.resolve();
  let pending: { urgent: boolean; heartbeat: boolean } | undefined;
  let pace: NodeJS.Timeout | undefined;

  async function save(): Promise<void> {
    if (!pending) return;
    const { urgent, heartbeat } = pending;
    const { document } = draft;
    pending = undefined;
    await running.commit({ acts: saysSomething(document) }, (store) =>
      store.outbox.put(replyItem(turn, document, heartbeat), Date.now(), { urgent }),
    );
    context.wake();
  }

  function flush(): void {
    clearTimeout(pace);
    pace = undefined;
    // The next revision stands in for one that could not be saved.
    saving = saving.then(save).catch(() => {});
  }

  const quiet = running.channel.declared.reply?.heartbeat_seconds ?? HEARTBEAT_SECONDS;
  const idle = setInterval(() => {
    pending ??= { urgent: false, heartbeat: true };
    flush();
  }, quiet * 1000);

  draft.onChange = (urgent): void => {
    pending = { urgent: urgent || (pending?.urgent ?? false), heartbeat: false };
    idle.refresh();
    if (urgent) flush();
    else pace ??= setTimeout(flush, PACE_MS);
  };
  draft.onChange(true);

  return () => {
    draft.onChange = (): void => {};
    clearInterval(idle);
    clearTimeout(pace);
    return saving;
  };
}
