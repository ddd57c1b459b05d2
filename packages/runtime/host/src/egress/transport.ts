import { MortiseError } from "@mortise/surfaces";
import type { Dispatchers } from "./dispatchers.js";
import { formatBytes, readAtMost, type Incoming, type Outgoing } from "./messages.js";
import type { NetworkSettings } from "./network-options.js";

export interface SendLimits {
  readonly responseLimit: number;
  readonly signal: AbortSignal | undefined;
}

/** Sends one request to a checked address. It follows no redirect and knows of no manifest. */
export class Transport {
  readonly #settings: NetworkSettings;
  #dispatchers: Promise<Dispatchers> | undefined;

  constructor(settings: NetworkSettings) {
    this.#settings = settings;
  }

  /** Where a declared URL really is. */
  mapped(url: URL): URL {
    const origin = this.#settings.originMap.get(url.origin);
    return origin ? new URL(`${origin}${url.pathname}${url.search}`) : url;
  }

  /** A mapped server names itself in its redirects; this gives it its declared name back. */
  declared(location: URL, from: URL): URL {
    if (location.origin !== this.#settings.originMap.get(from.origin)) return location;
    return new URL(`${from.origin}${location.pathname}${location.search}`);
  }

  /** Whether the operator vouched for this origin, so that it may be private and need not be HTTPS. */
  trusts({ origin }: URL): boolean {
    return this.#settings.originMap.has(origin) || this.#settings.privateOrigins.includes(origin);
  }

  async send(request: Outgoing, { responseLimit, signal }: SendLimits): Promise<Incoming> {
    const { origin } = request.url;
    const { timeoutMs } = this.#settings;
    // Loaded on first use: many commands never touch the network.
    this.#dispatchers ??= import("./dispatchers.js").then((m) => new m.Dispatchers(this.#settings));
    const dispatchers = await this.#dispatchers;

    const url = this.mapped(request.url);
    const isTrusted = this.trusts(request.url);
    const timeout = new AbortController();
    const timer = setTimeout(() => timeout.abort(timedOut(origin, timeoutMs)), timeoutMs);
    const stop = signal ? AbortSignal.any([signal, timeout.signal]) : timeout.signal;
    try {
      const response = await dispatchers.fetch(url, {
        method: request.method,
        headers: [...request.headers],
        body: request.body,
        redirect: "manual",
        signal: stop,
        dispatcher: isTrusted ? dispatchers.trusted(url) : await dispatchers.checked(url),
      });
      const body = await readAtMost(response.body, responseLimit);
      if (!body) throw tooLarge(origin, responseLimit);
      return { status: response.status, headers: new Headers([...response.headers]), body };
    } catch (error) {
      throw stop.aborted ? stop.reason : explain(error, origin);
    } finally {
      clearTimeout(timer);
    }
  }

  async close(): Promise<void> {
    const dispatchers = await this.#dispatchers?.catch(() => undefined);
    await dispatchers?.close();
  }
}

function timedOut(origin: string, timeoutMs: number): MortiseError {
  return new MortiseError(
    "timeout",
    `${origin} did not answer within ${timeoutMs / 1000} s. It may still have acted on the request.`,
  );
}

function tooLarge(origin: string, limit: number): MortiseError {
  return new MortiseError(
    "response_too_large",
    `The reply from ${origin} is over the limit of ${formatBytes(limit)}. Ask for less at a time.`,
  );
}

// The cause is left behind: the URL that it may quote can hold a secret.
function explain(error: unknown, origin: string): MortiseError {
  const cause = error instanceof Error ? (error.cause ?? error) : error;
  if (MortiseError.is(cause)) return cause;
  const code = cause instanceof Error && "code" in cause ? ` (${String(cause.code)})` : "";
  return new MortiseError("network_error", `The request to ${origin} failed${code}.`);
}
