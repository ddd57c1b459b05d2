import type { Store } from "@mortise/store";
import type { Context } from "../context.js";

const DAY_MS = 86_400_000;

/** Deletes what has had its time. What failed to go out is kept as long as the audit trail. */
export async function tidyChannels({
  store,
  channels,
  auditRetentionDays,
}: Context): Promise<void> {
  const ago = (days: number): number => Math.round(Date.now() - days * DAY_MS);
  await store.events.forgetBefore(ago(channels.eventRetentionDays));
  await store.outbox.forgetBefore(ago(channels.eventRetentionDays), ["delivered"]);
  await store.outbox.forgetBefore(ago(auditRetentionDays), ["failed", "unknown"]);
  await abandonOrphans(store);
}

export async function abandonOrphans(store: Store): Promise<void> {
  await store.outbox.abandonOrphans("Its extension was removed.");
  await store.files.prune();
}
