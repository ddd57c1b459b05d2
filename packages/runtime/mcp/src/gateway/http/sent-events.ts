import type { EventStore, JSONRPCMessage } from "@modelcontextprotocol/server";

const MAX_EVENTS = 200;
const MAX_CHARACTERS = 1024 * 1024;

interface SentEvent {
  readonly id: string;
  readonly stream: string;
  readonly message: JSONRPCMessage;
  readonly size: number;
}

/** Ends a stream without a word, as a cancelled call's must. It is never sent. */
export const SILENCE = { code: -32800, message: "Cancelled." };

/** What a session sent lately, for a client whose stream broke before it had read all of it. */
export class SentEvents implements EventStore {
  readonly #unfinished = new Set<string>();
  #events: SentEvent[] = [];
  #count = 0;

  async storeEvent(stream: string, message: JSONRPCMessage): Promise<string> {
    const id = `${++this.#count}:${stream}`;
    const isResponse = "result" in message || "error" in message;
    if (isResponse) this.#unfinished.delete(stream);
    else this.#unfinished.add(stream);

    if ("error" in message && message.error === SILENCE) {
      this.#events = this.#events.filter((event) => event.stream !== stream);
    } else if (isResponse || "method" in message) {
      this.#keep({ id, stream, message, size: JSON.stringify(message).length });
    }
    return id;
  }

  async replayEventsAfter(
    id: string,
    { send }: Parameters<EventStore["replayEventsAfter"]>[1],
  ): Promise<string> {
    // All in one step, so that nothing is stored between two of them and missed.
    await Promise.all(this.#after(id).map((event) => send(event.id, event.message)));
    return streamOf(id);
  }

  /** Whether anything has followed this event on its stream, or still may. */
  goesOnAfter(id: string): boolean {
    return this.#unfinished.has(streamOf(id)) || this.#after(id).length > 0;
  }

  #after(id: string): SentEvent[] {
    const [stream, last] = [streamOf(id), Number.parseInt(id)];
    return this.#events.filter((one) => one.stream === stream && Number.parseInt(one.id) > last);
  }

  #keep(event: SentEvent): void {
    if (event.size > MAX_CHARACTERS) return;
    this.#events.push(event);
    let size = this.#events.reduce((sum, one) => sum + one.size, 0);
    while (size > MAX_CHARACTERS || this.#events.length > MAX_EVENTS) {
      size -= this.#events.shift()?.size ?? 0;
    }
  }
}

function streamOf(id: string): string {
  return id.slice(id.indexOf(":") + 1);
}
