import { setTimeout as sleep } from "node:timers/promises";
import { toolError, type Log } from "@mortise/adapters";
import { unlessAborted } from "@mortise/surfaces/internal/abort";
import { startChild, type Child, type ChildCommand } from "./child.js";

const FIRST_DELAY_MS = 1_000;
const MAX_DELAY_MS = 60_000;
// A caller waits through a backoff up to this long, and gets an error for a longer one.
const MAX_WAIT_MS = 2_000;
// A child that ran this long resets the crash count.
const STEADY_MS = 60_000;

export interface Supervision<T> {
  /** The subject of error messages, such as "The server of tides". */
  readonly name: string;
  readonly log: Log;
  /** Returns the command to run. It is called again for each restart. */
  command(signal: AbortSignal): ChildCommand | Promise<ChildCommand>;
  /**
   * Prepares a new child for use, such as with a handshake. If this fails, the child is stopped.
   */
  attach(child: Child): T | Promise<T>;
}

/** Runs at most one child. It starts on demand, and the restart delay doubles after each crash. */
export class Supervisor<T> {
  readonly #supervision: Supervision<T>;
  readonly #lifetime = new AbortController();
  #running: Promise<T> | undefined;
  #child: Child | undefined;
  #crash: { readonly count: number; readonly how: string; readonly retryAt: number } | undefined;

  constructor(supervision: Supervision<T>) {
    this.#supervision = supervision;
  }

  /**
   * Starts the child if needed, and returns the result of `attach`. Concurrent callers share a
   * start.
   */
  use(signal: AbortSignal): Promise<T> {
    if (!this.#running) {
      const running = this.#start();
      this.#running = running;
      running.catch(() => {
        if (this.#running === running) this.#running = undefined;
      });
    }
    return unlessAborted(signal, this.#running);
  }

  /** Stops the child and prevents further starts. Resolves once it has exited. */
  async close(): Promise<void> {
    this.#lifetime.abort(toolError("backend", `${this.#supervision.name} has been stopped.`));
    await this.#child?.stop();
  }

  async #start(): Promise<T> {
    const supervision = this.#supervision;
    await this.#backOff();
    const command = await supervision.command(this.#lifetime.signal);
    if (this.#lifetime.signal.aborted) await command.release?.();
    this.#lifetime.signal.throwIfAborted();
    const child = startChild(command, supervision.log);
    const startedAt = Date.now();
    this.#child = child;
    const died = child.ended.then((how) => {
      this.#noteEnd(how, Date.now() - startedAt);
      throw toolError("backend", `${supervision.name} ${how}`);
    });
    try {
      return await Promise.race([died, (async () => supervision.attach(child))()]);
    } catch (error) {
      await child.stop();
      throw error;
    }
  }

  async #backOff(): Promise<void> {
    if (!this.#crash) return;
    const wait = this.#crash.retryAt - Date.now();
    if (wait > MAX_WAIT_MS) {
      throw toolError(
        "backend",
        `${this.#supervision.name} keeps stopping, and can be tried again in ${Math.ceil(wait / 1000)} s. Last time it ${this.#crash.how}`,
      );
    }
    // If the supervisor closes during the wait, `#start` throws next.
    await sleep(Math.max(wait, 0), undefined, { signal: this.#lifetime.signal }).catch(() => {});
  }

  #noteEnd(how: string, ranMs: number): void {
    const { name, log } = this.#supervision;
    const count = ranMs < STEADY_MS ? (this.#crash?.count ?? 0) + 1 : 1;
    const delay = Math.min(FIRST_DELAY_MS * 2 ** (count - 1), MAX_DELAY_MS);
    this.#crash = { count, how, retryAt: Date.now() + delay };
    this.#running = undefined;
    if (!this.#lifetime.signal.aborted) log("warn", `${name} ${how}`);
  }
}
