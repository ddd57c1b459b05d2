import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import * as z from "zod";
import type { Benchmark } from "../benchmark.js";
import { judge } from "../load/compare.js";
import { Stage } from "../load/stage.js";
import { compareStarts, MORTISE } from "../start-up/compare.js";
import { node } from "../start-up/node.js";

const PEER = fileURLToPath(new URL("../servers/sdk-stdio.js", import.meta.url));
const HELLO = {
  protocolVersion: "2025-11-25",
  capabilities: {},
  clientInfo: { name: "bench", version: "1.0.0" },
};

const ids = z.array(z.object({ id: z.string() }));
const listing = z.object({ extensions: ids, available: ids });
const toolStates = z.object({ tools: z.array(z.object({ unavailable: z.string().optional() })) });
const toolList = z.object({ result: z.object({ tools: z.array(z.unknown()) }) });

/** Measures the time from starting `mortise mcp`, with all bundles installed, to its tool list. */
export const mcpStart: Benchmark = () =>
  Stage.with(async (stage) => {
    const home = ["--home", stage.folder()];
    const mortise = async (...words: string[]): Promise<unknown> =>
      JSON.parse(await node(MORTISE, ...words, ...home, "--json"));
    const { extensions, available } = listing.parse(await mortise("list"));
    for (const { id } of available) await mortise("install", id, "--yes");
    // A tool that waits for the operator's set-up is not served.
    const tools = toolStates.parse(await mortise("tools")).tools.filter((one) => !one.unavailable);

    const ratio = await compareStarts(
      {
        name: `Mortise: ${extensions.length + available.length} bundles, ${tools.length} tools`,
        time: () => untilListed([MORTISE, "mcp", ...home], tools.length),
      },
      { name: "The SDK's server: 1 tool", time: () => untilListed([PEER], 1) },
    );
    return judge("Mortise's time over the SDK's", ratio, { most: 2 });
  });

async function untilListed(words: readonly string[], expected: number): Promise<number> {
  const started = performance.now();
  const child = spawn(process.execPath, words, { stdio: ["pipe", "pipe", "inherit"] });
  const exited = once(child, "exit");
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const send = (message: object): void =>
    void child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  try {
    send({ id: 1, method: "initialize", params: HELLO });
    await lines.next();
    send({ method: "notifications/initialized" });
    send({ id: 2, method: "tools/list" });
    const line = await lines.next();
    const ms = performance.now() - started;
    if (line.done) throw new Error("The server ended before it listed its tools.");
    const { length } = toolList.parse(JSON.parse(line.value)).result.tools;
    if (length !== expected) throw new Error(`The server listed ${length} of ${expected} tools.`);
    return ms;
  } finally {
    child.stdin.end();
    await exited;
  }
}
