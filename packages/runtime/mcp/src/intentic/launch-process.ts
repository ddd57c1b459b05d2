import { randomInt } from "node:crypto";
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import type { Log } from "@mortise/adapters";
import type { BackgroundProcess } from "@mortise/contributions";
import { logLines } from "../processes/lines.js";
import { inside } from "./checkout.js";
import type { Connect, Launch, LaunchContext } from "./launch.js";
import { LOOPBACK, listenOnLoopback } from "./loopback.js";
import { noDaemon } from "./no-daemon.js";

const POLL_MS = 50;
// Below the ephemeral range, so that the system does not assign the port while the process starts.
const UNASSIGNED_PORTS = [20_000, 32_768] as const;
const MAX_PORT_TRIES = 20;

/** Runs a declared process, on a port that was free a moment ago. */
export async function launchProcess(
  { command, cwd = "." }: BackgroundProcess,
  { checkout, workspace, log }: LaunchContext,
): Promise<Launch> {
  const folder = inside(checkout.folder, cwd);
  const daemon = daemonStandIn(log);
  const daemonPort = await listenOnLoopback(daemon);
  const port = await freePort();
  const env = {
    PORT: String(port),
    INTENTIC_DAEMON: `http://${LOOPBACK}:${daemonPort}`,
    INTENTIC_WORKSPACE: workspace,
  };
  return {
    command: { command: "sh", args: ["-c", command], env, cwd: folder },
    needs: [],
    services: new Map([[daemonPort, (socket) => void daemon.emit("connection", socket)]]),
    timeoutReason: `did not listen on ${LOOPBACK}, at the port in PORT,`,
    async ready(child, connect, signal) {
      logLines(child.stdout, log);
      while (!(await isListening(connect, port))) {
        signal.throwIfAborted();
        await sleep(POLL_MS);
      }
      return { port, headers: {} };
    },
    release() {
      daemon.close();
      daemon.closeAllConnections();
    },
  };
}

/**
 * A stand-in for intentic's daemon, which returns an explanation instead of refusing connections.
 */
function daemonStandIn(log: Log): Server {
  return createServer(({ method = "GET", url = "/" }, response) => {
    const error = noDaemon(`${method} ${url.replace(/\?.*/s, "")}`);
    log("warn", error);
    response.writeHead(501, { "content-type": "application/json" }).end(JSON.stringify({ error }));
  }).unref();
}

async function freePort(): Promise<number> {
  for (let tries = 1; ; tries++) {
    const port = randomInt(...UNASSIGNED_PORTS);
    const probe = createServer().listen(port, LOOPBACK);
    try {
      await once(probe, "listening");
      await once(probe.close(), "close");
      return port;
    } catch (error) {
      if (tries === MAX_PORT_TRIES) throw error;
    }
  }
}

function isListening(connect: Connect, port: number): Promise<boolean> {
  return connect(port).then(
    (socket) => Boolean(socket.destroy()),
    () => false,
  );
}
