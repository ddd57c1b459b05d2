import { fileURLToPath } from "node:url";
import { createHost } from "@mortise/host";
import { mcpLoader, wrapServer } from "@mortise/mcp/upstream";
import { sqlite } from "@mortise/store/sqlite";
import type { Benchmark } from "../benchmark.js";
import { judge } from "../load/compare.js";
import { Stage } from "../load/stage.js";
import { alternate, median, medianRatio } from "../measure.js";

const SERVER = fileURLToPath(new URL("../servers/sdk-stdio.js", import.meta.url));
const WORKSPACE = fileURLToPath(new URL("../../../..", import.meta.url));
const ROUNDS = 21;
const CALLS = 200;
const user = "ada";

interface Side {
  readonly id: string;
  readonly starts: number[];
  readonly calls: number[];
}

/** Measures what the sandbox adds to a local server's first call, which starts it, and to later ones. */
export const confinement: Benchmark = () =>
  Stage.with(async (stage) => {
    const host = await createHost({ store: sqlite(stage.folder()), loaders: [mcpLoader()] });
    const confined: Side = { id: "confined", starts: [], calls: [] };
    const plain: Side = { id: "unconfined", starts: [], calls: [] };

    async function timeCalls({ id }: Side, session: string, count: number): Promise<number> {
      const started = performance.now();
      for (let made = 0; made < count; made++) {
        const result = await host.tools.call({ user, session, tool: `${id}.ping` });
        if (!result.ok) throw new Error(result.error.message);
      }
      return (performance.now() - started) / count;
    }

    try {
      for (const { id } of [confined, plain]) {
        const sandbox = { read: [WORKSPACE], unconfined: id === plain.id };
        const { source } = wrapServer({ id, command: process.execPath, args: [SERVER], sandbox });
        await host.extensions.install(source, { consent: () => true });
        await host.extensions.refresh(id, { user });
      }
      for (const { id } of await host.approvals.list())
        await host.approvals.approve(id, { by: user });
      await host.policy.permit({ tool: "*", permission: "trust" });
      for (const side of alternate([confined, plain], ROUNDS)) {
        const session = `${side.id}:${side.starts.length}`;
        const endSession = await host.tools.keepSession(user, session);
        side.starts.push(await timeCalls(side, session, 1));
        side.calls.push(await timeCalls(side, session, CALLS));
        endSession();
      }
    } finally {
      await host.close();
    }
    for (const { id, starts, calls } of [confined, plain]) {
      console.log(
        `  ${id.padEnd(12)}start ${median(starts).toFixed(0)} ms, call ${median(calls).toFixed(2)} ms`,
      );
    }
    const added = median(confined.starts) - median(plain.starts);
    return [
      judge("Milliseconds added to a start", added, { most: 150 }),
      judge("A confined call's time over a plain one's", medianRatio(confined.calls, plain.calls), {
        most: 1.1,
      }),
    ].every(Boolean);
  });
