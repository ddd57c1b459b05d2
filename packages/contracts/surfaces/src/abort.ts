/**
 * Stops waiting as soon as the signal aborts, whether or not the work heeds it. Work that is given
 * as a function does not begin if the signal has aborted already.
 */
export function unlessAborted<T>(
  signal: AbortSignal,
  work: Promise<T> | (() => Promise<T>),
): Promise<T> {
  return new Promise((resolve, reject) => {
    if (signal.aborted && typeof work === "function") return reject(signal.reason);
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    else signal.addEventListener("abort", abort);
    void (async () => (typeof work === "function" ? work() : work))()
      .then(resolve, reject)
      .finally(() => signal.removeEventListener("abort", abort));
  });
}
