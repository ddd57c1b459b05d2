import { setTimeout as sleep } from "node:timers/promises";
import { MortiseError } from "@mortise/surfaces";

export interface Lease {
  readonly ms: number;
  /** When it was asked for, by `performance.now()`. The process may have stood still since. */
  readonly since: number;
  /** Resolves to whether the lease is still this process's. */
  readonly renew: (until: number) => Promise<boolean>;
}

export function leaseLost(): MortiseError {
  return new MortiseError("lease_lost", "Another process may have taken this work over.");
}

/**
 * Renews a lease for as long as `work` runs. `life` is aborted if the lease is lost, or is about to
 * lapse because the store does not answer. A process that wakes from a freeze may go on before any
 * timer fires, so `work` calls `check` just before it does what cannot be undone.
 */
export async function whileHeld<T>(
  { ms, since, renew }: Lease,
  life: AbortController,
  work: (check: () => void) => Promise<T>,
): Promise<T> {
  const lose = (): void => life.abort(leaseLost());
  const left = (): number => Math.max(0, renewedAt + ms - performance.now());
  const check = (): void => (left() > 0 ? undefined : lose());
  let renewedAt = since;
  let lapse = setTimeout(lose, left());
  let renewal: Promise<void> | undefined;
  async function extend(): Promise<void> {
    const askedAt = performance.now();
    if (!(await renew(Date.now() + ms))) return lose();
    renewedAt = askedAt;
    clearTimeout(lapse);
    lapse = setTimeout(lose, left());
  }
  const timer = setInterval(() => {
    // A renewal that fails is tried again, until the lapse.
    renewal ??= extend()
      .catch(() => {})
      .finally(() => (renewal = undefined));
  }, ms / 4);
  try {
    check();
    return await work(check);
  } finally {
    clearInterval(timer);
    await renewal;
    clearTimeout(lapse);
  }
}

/**
 * Stores what came of held work, and waits up to `ms` for a store that is away: giving up would turn
 * an answer into an interruption, and a sent reply into an unknown one. `write` must be fenced.
 */
export async function outlastingOutage<T>(
  { ms, signal }: { readonly ms: number; readonly signal: AbortSignal },
  write: () => Promise<T>,
): Promise<T> {
  const deadline = performance.now() + ms;
  for (let failures = 1; ; failures++) {
    try {
      return await write();
    } catch (error) {
      const isAway = MortiseError.is(error) && error.code === "store_unavailable";
      if (!isAway || signal.aborted || performance.now() > deadline) throw error;
    }
    await sleep(backoffMs(failures, 50, 500));
  }
}

export function backoffMs(failures: number, firstMs: number, mostMs: number): number {
  return Math.min(firstMs * 2 ** (failures - 1), mostMs);
}
