import { printable } from "@mortise/surfaces";
import { record } from "../../access/audit.js";
import type { Context } from "../../context.js";
import type { LiveChannel } from "../live.js";
import { cut } from "../../text.js";

/** Puts on record that something was acknowledged and dropped. */
export async function discard(
  { store, logger }: Context,
  { key, redactor }: LiveChannel,
  problem: string,
): Promise<void> {
  const reason = cut(printable(redactor.text(problem)), 512);
  logger.warn({ channel: key.extension }, `Discarded: ${reason}`);
  const event = { action: "receive", subject: key.extension, outcome: "discarded" };
  await record(store, { ...event, detail: { reason } });
}
