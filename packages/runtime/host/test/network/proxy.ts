import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import { connect, type AddressInfo } from "node:net";
import { pipeline, type Duplex } from "node:stream";
import { onTestFinished } from "vitest";

/** A proxy that leads every tunnel to one loopback server, whatever is asked for, or refuses all. */
export async function startProxy(to?: { origin: string }) {
  const tunnels: { target?: string; authorization?: string }[] = [];
  const server = createServer().on("connect", ({ url, headers }: IncomingMessage, near: Duplex) => {
    tunnels.push({ target: url, authorization: headers["proxy-authorization"] });
    if (!to) return void near.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    near.write("HTTP/1.1 200 OK\r\n\r\n");
    pipeline(near, connect(Number(new URL(to.origin).port), "127.0.0.1"), near, () => {});
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { tunnels, address: `127.0.0.1:${(server.address() as AddressInfo).port}` };
}
