import {
  replyText,
  type ChannelPorts,
  type ReplyOutcome,
  type ReplyReport,
  type ReplyRequest,
} from "@mortise/adapters";
import { mayHoldPlantedLink } from "@mortise/channel-kit";
import { classifyError, hasCode } from "../api/call.js";
import { showAsPosts } from "./posts.js";
import { toCheckpoint, beginAttempt, type ReplyAttempt } from "./shown.js";
import { markBusy, markIdle } from "./status.js";
import { showAsStream } from "./stream.js";
import { timeLimit } from "./time-limit.js";
import { share, upload } from "./upload.js";

const MAX_REFS = 32;

/** Shows a revision of a reply: as a stream if possible, and otherwise by posting and editing. */
export async function reconcile(request: ReplyRequest, ports: ChannelPorts): Promise<ReplyReport> {
  const sending = beginAttempt(request, timeLimit(ports.fetch));
  const outcome = await show(sending).catch(async (error: unknown): Promise<ReplyOutcome> => {
    const isStopped = hasCode(error, "stopped_by_user");
    const failure = classifyError(error);
    // The host will not call again, so clear the status or the thread would look busy for an hour.
    if (isStopped || failure.kind === "permanent") await markIdle(sending).catch(() => {});
    return isStopped ? { kind: "stopped_by_user" } : failure;
  });
  const { stream, posts } = sending.shown;
  const refs = [...(stream ? [stream] : []), ...posts].map(({ ts }) => ts).slice(0, MAX_REFS);
  return { outcome, checkpoint: toCheckpoint(sending.shown), refs };
}

async function show(sending: ReplyAttempt): Promise<ReplyOutcome> {
  const { document } = sending.request;
  if (!document.ending) await markBusy(sending);
  // A stream or an edit cannot turn previews off, so such text waits for the end and a new post.
  const text = !document.ending && mayHoldPlantedLink(document) ? "" : replyText(document);
  // If there is no text, as when a turn is stopped, leave the existing messages in place.
  if (!(await showAsStream(sending, text)) && text !== "") await showAsPosts(sending, text);
  if (document.ending) {
    await showFiles(sending);
    await markIdle(sending);
  }
  return { kind: "applied" };
}

async function showFiles({ fetch, place, request, shown }: ReplyAttempt): Promise<void> {
  if (shown.hasFiles) return;
  const [first, ...rest] = await Promise.all(request.files.map((file) => upload(fetch, file)));
  if (!first) return;
  shown.sharing = first.id;
  await share(fetch, place, [first, ...rest]);
  shown.hasFiles = true;
}
