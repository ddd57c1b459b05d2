import { MortiseError } from "@mortise/surfaces";

export interface Lease {
  readonly ms: number;
  /** Resolves to whether the lease is still this process's. */
  readonly renew: (until: number) => Promise<boolean>;
}

export function leaseLost(): MortiseError {
  return new MortiseError("lease_lost", "Another process may have taken this work over.");
}

/**
 * Renews a lease that was just taken for as long as `work` runs. `life` is aborted if the lease is
 * lost, or is about to lapse because the store does not answer.
 */
export async function whileHeld<T>(
  { ms, renew }: Lease,
  life: AbortController,
  work: () => Promise<T>,
): Promise<T> {
  const lose = (): void => life.abort(leaseLost());
  let lapse = setTimeout(lose, ms);
  let renewal: Promise<void> | undefined;
  async function extend(): Promise<void> {
    const until = Date.now() + ms;
    if (!(await renew(until))) return lose();
    clearTimeout(lapse);
    lapse = setTimeout(lose, until - Date.now());
  }
  const timer = setInterval(() => {
    // A renewal that fails is tried again, until the lapse.
    renewal ??= extend()
      .catch(() => {})
      .finally(() => (renewal = undefined));
  }, ms / 4);
  try {
    return await work();
  } finally {
    clearInterval(timer);
    await renewal;
    clearTimeout(lapse);
  }
}

/** Rejects as soon as the signal aborts, whether or not the work heeds it. */
export async function unlessAborted<T>(signal: AbortSignal, work: () => Promise<T>): Promise<T> {
  signal.throwIfAborted();
  const done = new AbortController();
  const aborted = new Promise<never>((_, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason), { signal: done.signal });
  });
  try {
    return await Promise.race([aborted, work()]);
  } finally {
    done.abort();
  }
}

export function backoffMs(failures: number, firstMs: number, mostMs: number): number {
  return Math.min(firstMs * 2 ** (failures - 1), mostMs);
}
