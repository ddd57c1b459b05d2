import { once } from "node:events";
import type { Server } from "node:http";
import { connect, type AddressInfo, type Socket } from "node:net";

export const LOOPBACK = "127.0.0.1";

/** Listens on a free port, and resolves to its number. */
export async function listenOnLoopback(server: Server): Promise<number> {
  await once(server.listen(0, LOOPBACK), "listening");
  return (server.address() as AddressInfo).port;
}

export async function connectOnLoopback(port: number): Promise<Socket> {
  const socket = connect(port, LOOPBACK);
  await once(socket, "connect");
  // If nothing listens, the system may pick the same port as the source and connect it to itself.
  if (socket.localPort !== port) return socket;
  socket.destroy();
  throw new Error(`Nothing listens on port ${port}.`);
}
