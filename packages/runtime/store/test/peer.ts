import { fork } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";
import type { Place } from "./engines.js";

/** Starts another process for the store. It runs the built package, and takes one call at a time. */
export async function startPeer({ engine, address }: Place) {
  const child = fork(new URL("peer-process.js", import.meta.url), [engine, address], {
    execArgv: [],
  });
  const exit = once(child, "exit");
  onTestFinished(async () => {
    child.kill();
    await exit;
  });
  const reply = async () => {
    const death = exit.then(([code, signal]) => [{ error: { code: signal ?? code } }]);
    const [{ value, error }] = await Promise.race([once(child, "message"), death]);
    if (error) throw Object.assign(new Error(error.message), error);
    return value;
  };
  await reply();
  /** Calls one of the process's commands, or a method of its store such as `audit.append`. */
  return (method: string, ...args: unknown[]) => {
    child.send({ method, args });
    return reply();
  };
}

export function startPeers(place: Place, count: number) {
  return Promise.all(Array.from({ length: count }, () => startPeer(place)));
}
