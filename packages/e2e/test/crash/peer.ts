import { createHmac } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import type { Heard } from "./judge.js";
import type { Message, Plan, Point } from "./plan.js";

export const CONFIG = {
  webhook_signing_secret: "signing-e41c77a9",
  webhook_receiver_token: "token-08f3b6d2",
};

/** The program at the channel's other end. It sends the plan's messages, and takes the replies. */
export class Peer {
  readonly acknowledged: Message[] = [];
  readonly heard: Heard[] = [];
  redeliveries = 0;
  busy = 0;
  /** The living host's port. */
  port: number | undefined;
  /** How many of the plan's messages may be sent yet. */
  released = 0;
  /** Hears that a point is passed. At the fatal one it gives a promise of the host's death. */
  passes: (point: Point) => Promise<void> | undefined = () => undefined;

  readonly #plan: Plan;
  readonly #tried = new Set<string>();
  readonly #refused = new Set<string>();
  #isClosed = false;
  readonly #server = createServer((request, response) => {
    json(request)
      .then((reply) => this.#take(reply as Heard))
      .then((status) => response.writeHead(status, { "retry-after": "0.05" }).end())
      // The host died before it had sent all of it.
      .catch(() => response.destroy());
  });

  constructor(plan: Plan) {
    this.#plan = plan;
  }

  async listen(): Promise<string> {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  close(): void {
    this.#isClosed = true;
    this.#server.close().closeAllConnections();
  }

  /** As a vendor does: conversations at once, and each message once the last is acknowledged. */
  async sendAll(): Promise<void> {
    const { messages } = this.#plan;
    const lanes = new Map<string, Promise<void>>();
    for (const [index, message] of messages.entries()) {
      const { id, conversation, isDoubled, repeats } = message;
      const send = async () => {
        await this.#until(() => index < this.released);
        const copies = isDoubled ? [id, id] : [id];
        await Promise.all(copies.map((copy) => this.#deliver(copy, conversation)));
        this.acknowledged.push(message);
        if (repeats) await this.#deliver(repeats, conversation);
      };
      lanes.set(conversation, (lanes.get(conversation) ?? Promise.resolve()).then(send));
    }
    await Promise.all(lanes.values());
  }

  async #deliver(id: string, sender: string): Promise<void> {
    const body = JSON.stringify({ id, sender, text: id });
    for (;;) {
      await this.#until(() => this.port !== undefined);
      if (this.#tried.has(id)) this.redeliveries++;
      this.#tried.add(id);
      const answer = this.#post(body).catch(() => undefined);
      void this.passes("as a message arrives");
      const text = await answer;
      if (text === '{"status":"acknowledged"}') return void this.passes("at an acknowledgement");
      if (text !== undefined) throw new Error(`The host answered ${id} with ${text}`);
      await sleep(20);
    }
  }

  async #post(body: string): Promise<string | undefined> {
    const time = String(Math.floor(Date.now() / 1000));
    const hmac = createHmac("sha256", CONFIG.webhook_signing_secret).update(`${time}.${body}`);
    const headers = { "x-mortise-timestamp": time, "x-mortise-signature": hmac.digest("hex") };
    const url = `http://127.0.0.1:${this.port}/webhooks/extensions/webhook/messages`;
    const response = await fetch(url, { method: "POST", headers, body });
    const text = await response.text();
    return response.status === 503 ? undefined : text;
  }

  async #take(reply: Heard): Promise<number> {
    const { in_reply_to: id } = reply;
    if (this.#plan.roll(`busy ${id}`, 25) === 0 && !this.#refused.has(id)) {
      this.#refused.add(id);
      this.busy++;
      return 503;
    }
    const dying = this.passes("in a send that is lost");
    if (!dying) this.heard.push(reply);
    await (dying ?? this.passes("in a send that arrives"));
    return 204;
  }

  async #until(condition: () => boolean): Promise<void> {
    while (!this.#isClosed && !condition()) await sleep(20);
    if (this.#isClosed) throw new Error("The run has ended.");
  }
}
