import assert from "node:assert/strict";
import type { InboundMessage, Inbox, ListenerPorts } from "@mortise/adapters";
import { messagesOf } from "./arrivals.js";
import type { Lent } from "./ports.js";

/** One call to `listen`. */
export interface Session {
  state: "listening" | "resolved" | "rejected";
  stop(): void;
}

/** Plays the host's part for a listener, so that a check can choose how each commit goes. */
export class Listening {
  /** All that the listener has handed over, stored or not. */
  readonly offered: InboundMessage[] = [];
  readonly stored: InboundMessage[] = [];
  commit = async (): Promise<void> => {};
  readonly #lent: Lent<unknown>;
  #cursor: string | undefined;

  constructor(lent: Lent<unknown>) {
    this.#lent = lent;
  }

  start(): Session {
    const { listener } = this.#lent.code;
    assert.ok(listener, "The bundle binds no listener.");
    const life = new AbortController();
    const session: Session = { state: "listening", stop: () => life.abort() };
    const end = (state: Session["state"]) => (): void => {
      session.state = state;
      life.abort();
    };
    const ports = this.#ports(AbortSignal.any([life.signal, this.#lent.ports.signal]));
    listener.listen(this.#inbox(ports.signal), ports).then(end("resolved"), end("rejected"));
    return session;
  }

  #inbox(signal: AbortSignal): Inbox {
    const cursor = (): string | undefined => this.#cursor;
    const accept: Inbox["accept"] = async (arrival, next) => {
      signal.throwIfAborted();
      const messages = messagesOf(arrival);
      this.offered.push(...messages);
      if (messages.length > 0) await this.commit();
      this.stored.push(...messages);
      this.#cursor = next ?? this.#cursor;
    };
    let last = Promise.resolve();
    return {
      get cursor() {
        return cursor();
      },
      // As in the host: in order, and none after a failure.
      accept: (arrival, next) => (last = last.then(() => accept(arrival, next))),
    };
  }

  #ports(signal: AbortSignal): ListenerPorts {
    const { fetch, socket, log } = this.#lent.ports;
    assert.ok(socket, 'With this "config" the channel does not listen.');
    return {
      log,
      signal,
      fetch: (input, init) =>
        fetch(input, { ...init, signal: AbortSignal.any([signal, init?.signal ?? signal]) }),
      async socket(url) {
        signal.throwIfAborted();
        const opened = await socket(url);
        if (signal.aborted) opened.close();
        signal.addEventListener("abort", () => opened.close());
        return opened;
      },
    };
  }
}
