import type { Store } from "@mortise/store/internal";
import { errorMessage } from "@mortise/surfaces/internal/errors";
import type { AccountService } from "../accounts/service.js";
import { daysAgo } from "../base/days.js";
import type { InFlight } from "../base/in-flight.js";
import type { Logger } from "../base/logger.js";
import { deleteExpiredChannelData, type Retention } from "../channels/upkeep.js";
import { SESSION_RETENTION_DAYS } from "../policy/guard/sessions.js";
import type { Upstreams } from "../upstreams/upstreams.js";

const INTERVAL_MS = 60_000;

interface Deps {
  readonly store: Store;
  readonly logger: Logger;
  readonly inFlight: InFlight;
  readonly accounts: AccountService;
  readonly upstreams: Upstreams;
  readonly retention: Retention;
}

/** Runs the upkeep every minute until the host closes. Returns a function that runs it now. */
export function scheduleMaintenance(deps: Deps): () => Promise<void> {
  const { logger, inFlight } = deps;
  const run = (): Promise<void> => inFlight.share("maintenance", () => maintain(deps));
  const timer = setInterval(() => {
    run().catch((error: unknown) => logger.warn({}, `Upkeep failed: ${errorMessage(error)}`));
  }, INTERVAL_MS).unref();
  inFlight.closing.addEventListener("abort", () => clearInterval(timer));
  return run;
}

async function maintain({ store, accounts, upstreams, retention }: Deps): Promise<void> {
  await store.connections.forgetExpired(Date.now());
  await store.adminSessions.forgetExpired(Date.now());
  await store.audit.forgetBefore(daysAgo(retention.auditRetentionDays));
  await store.policies.forgetExpiredCalls(Date.now());
  const sessionDays = Math.max(SESSION_RETENTION_DAYS, retention.historyRetentionDays);
  await store.guard.forgetSessionsBefore(daysAgo(sessionDays));
  await deleteExpiredChannelData(store, retention);
  store.eraseDeleted();
  await upstreams.sweep();
  await accounts.keepAlive();
}
