import { once } from "node:events";
import type { Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { toolError, type Egress } from "@mortise/adapters";
import type { ServerPorts } from "@mortise/host";
import type { Child, ChildCommand } from "../processes/child.js";
import { Supervisor } from "../processes/supervisor.js";
import { hostedLink } from "../client/hosted.js";
import type { Link } from "../client/session.js";
import { CARD_HEADER, encodeCard } from "./card.js";
import { fetchLoopback } from "./fetch-loopback.js";
import type { Connect, Launch, Listening } from "./launch.js";
import { connectOnLoopback, LOOPBACK } from "./loopback.js";
import { prepareRun, type Run, type ServerSetup } from "./run.js";

const MAX_START_MS = 45_000;
// A child's connections close shortly before its exit status is known, so wait for the status.
const MAX_EXIT_WAIT_MS = 5_000;

/** Runs a server as a child process, and connects to it over Streamable HTTP on loopback. */
export function childLink(name: string, setup: ServerSetup, ports: ServerPorts): Link {
  const { log, toolsChanged } = ports;
  let run: Promise<Run> | undefined;
  let current: Link | undefined;
  const endRun = async (): Promise<void> => (await run?.catch(() => undefined))?.end();

  async function command(signal: AbortSignal): Promise<ChildCommand> {
    run = endRun().then(() => prepareRun(setup, ports, signal));
    return (await run).command;
  }

  async function attach(child: Child): Promise<Link["use"]> {
    const started = await run;
    if (!started) throw new Error(`${name} was never prepared.`);
    const lifetime = new AbortController();
    void child.ended.then((how) => {
      lifetime.abort(toolError("backend", `${name} ${how}`));
      return started.end();
    });
    const { connect = connectOnLoopback } = started.command;
    const { port, headers } = await whenReady(
      name,
      { child, connect },
      started.launch,
      lifetime.signal,
    );
    const link = hostedLink({
      name,
      url: `http://${LOOPBACK}:${port}${getMcpPath(setup)}`,
      headers: { ...headers, ...(setup.card && { [CARD_HEADER]: encodeCard(setup.card) }) },
      fetch: fetchFrom(name, () => connect(port), lifetime.signal),
      toolsChanged,
    });
    void child.ended.then(() => link.close());
    if (current) toolsChanged();
    current = link;
    return (signal, work) =>
      link.use(signal, work).catch((error: unknown) => {
        // The child's exit status is more informative than the connection error.
        throw lifetime.signal.aborted ? lifetime.signal.reason : error;
      });
  }

  const supervisor = new Supervisor({ name, log, command, attach });
  return {
    name,
    use: async (signal, work) => (await supervisor.use(signal))(signal, work),
    async close() {
      await current?.close();
      await supervisor.close();
      await endRun();
    },
  };
}

function getMcpPath({ serving, card }: ServerSetup): string {
  if (serving.servedBy === "host") return "/";
  return card ? `/${serving.path}/${card.id}` : `/${serving.path}`;
}

function whenReady(
  name: string,
  { child, connect }: { readonly child: Child; readonly connect: Connect },
  launch: Launch,
  lifetime: AbortSignal,
): Promise<Listening> {
  const timeout = new AbortController();
  const late = toolError(
    "backend",
    `${name} ${launch.timeoutReason} within ${MAX_START_MS / 1000} s.`,
  );
  const timer = setTimeout(() => timeout.abort(late), MAX_START_MS);
  const signal = AbortSignal.any([lifetime, timeout.signal]);
  return launch.ready(child, connect, signal).finally(() => clearTimeout(timer));
}

function fetchFrom(name: string, connect: () => Promise<Socket>, lifetime: AbortSignal): Egress {
  const ended = once(lifetime, "abort");
  return async (input, init) => {
    // After the child exits, another program may have taken its port.
    lifetime.throwIfAborted();
    try {
      return await fetchLoopback(connect, input, init);
    } catch (cause) {
      init?.signal?.throwIfAborted();
      await Promise.race([ended, sleep(MAX_EXIT_WAIT_MS, undefined, { ref: false })]);
      const message = `${name} dropped the connection. The call may still have taken effect.`;
      throw toolError("backend", message, { cause });
    }
  };
}
