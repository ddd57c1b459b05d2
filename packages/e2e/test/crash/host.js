// The process that the crash test kills: the built host, on SQLite, behind a real port.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { serve } from "@hono/node-server";
import { createHost } from "@mortise/host";
import { sqlite } from "@mortise/store/sqlite";
import { webhook } from "@mortise/webhook";
import { FAULTS } from "./faults.js";

process.on("disconnect", () => process.exit(1));
process.send({ type: "loaded" });
const [{ home, receiver, config, fault, dieInTurn }] = await once(process, "message");
if (fault && !Object.hasOwn(FAULTS, fault)) {
  throw new Error(`CRASH_FAULT must be one of ${Object.keys(FAULTS).join(", ")}.`);
}

let turns = 0;
async function agent({ messages }) {
  const said = messages.filter(({ role }) => role === "user").map(({ text }) => text);
  const isLast = ++turns === dieInTurn?.nth;
  await sleep(isLast ? dieInTurn.delayMs : turns % 8);
  if (isLast) process.kill(process.pid, "SIGKILL");
  return `${said.at(-1)} after ${said.at(-2) ?? "nothing"}`;
}

const ignore = () => {};
const error = (_, text) => process.stderr.write(`${text}\n`);
const host = await createHost({
  store: sqlite(home),
  extensions: [webhook],
  config,
  network: { originMap: { "https://receiver.invalid": receiver }, proxy: "" },
  users: "senders",
  agent,
  channels: { leaseMs: 1_000, requestsPerSecond: 10_000 },
  logger: { debug: ignore, info: ignore, warn: ignore, error },
});

const fetch = fault ? FAULTS[fault](host) : host.fetch;
serve({ fetch, hostname: "127.0.0.1", port: 0, overrideGlobalObjects: false }, ({ port }) =>
  process.send({ type: "listening", port }),
);

// Asked once no more messages will come.
await once(process, "message");
for (;;) {
  await sleep(200);
  const [{ turns: waiting }] = await host.channels.list("owner");
  if (waiting > 0) continue;
  const outbox = (await host.outbox.list({ all: true, limit: 100_000 })).reverse();
  if (outbox.some(({ state }) => state === "queued" || state === "sending")) continue;
  process.send({ type: "settled", outbox });
  break;
}
