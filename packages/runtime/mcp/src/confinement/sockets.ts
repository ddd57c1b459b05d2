import { once } from "node:events";
import { open } from "node:fs/promises";
import { createServer, type Socket } from "node:net";

const MAX_OFFERS = 8;

/** Listens on a Unix socket of each name in a folder. Resolves to a function that stops that. */
export async function serveSockets(
  path: string,
  handlers: ReadonlyMap<string, (socket: Socket) => void>,
): Promise<() => Promise<void>> {
  // A socket's path may have only 107 bytes, so it is named through the open folder.
  const folder = await open(path);
  const servers = [...handlers].map(([name, handler]) =>
    createServer({ allowHalfOpen: true }, handler)
      .listen(`/proc/self/fd/${folder.fd}/${name}`)
      .unref(),
  );
  await Promise.all(servers.map((server) => once(server, "listening")));
  return () => {
    for (const server of servers) server.close();
    return folder.close();
  };
}

/**
 * Connects to ports inside a sandbox, over connections that its relay offers in advance. The host never
 * opens a path that the sandbox controls, since a link there could lead to any socket of the host's.
 */
export class Dialler {
  readonly #offers: Socket[] = [];
  readonly #waiting: ((offer: Socket | undefined) => void)[] = [];
  #isClosed = false;

  accept(offer: Socket): void {
    offer.on("error", () => {}).on("end", () => offer.end());
    const waiter = this.#waiting.shift();
    if (waiter) waiter(offer);
    else if (this.#offers.length < MAX_OFFERS) this.#offers.push(offer);
    else offer.destroy();
  }

  async connect(port: number): Promise<Socket> {
    const refused = new Error(`Nothing in the sandbox listens on port ${port}.`);
    if (this.#isClosed) throw refused;
    const socket =
      this.#offers.shift() ??
      (await new Promise<Socket | undefined>((resolve) => this.#waiting.push(resolve)));
    if (!socket || socket.destroyed) throw refused;
    return new Promise((resolve, reject) => {
      socket.once("data", () => resolve(socket)).once("close", () => reject(refused));
      socket.write(String(port));
    });
  }

  close(): void {
    this.#isClosed = true;
    for (const offer of this.#offers) offer.destroy();
    for (const waiter of this.#waiting) waiter(undefined);
  }
}
