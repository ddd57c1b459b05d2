import { setTimeout as sleep } from "node:timers/promises";
import type { ObservableResult } from "@opentelemetry/api";
import type { Context } from "../context.js";
import { meter } from "./scope.js";

/** An SDK exports no metric until every callback has ended, so a store that hangs is left out. */
const PATIENCE_MS = 2_000;

/** Counts the store's queues whenever an SDK collects, until the host closes. */
export function observeQueues({ store, inFlight, closing }: Context): void {
  const gauge = meter().createObservableGauge("mortise.queue.depth", {
    description: "What waits in the store, which all replicas share.",
    unit: "{item}",
  });
  async function count(): Promise<Map<string, number>> {
    const depths = new Map([["turns", await store.turns.count({})]]);
    for (const state of ["queued", "sending", "failed", "unknown"] as const) {
      depths.set(`outbox.${state}`, await store.outbox.count(state));
    }
    return depths;
  }
  async function collect(result: ObservableResult): Promise<void> {
    const late = sleep(PATIENCE_MS, [], { ref: false });
    const depths = await Promise.race([inFlight.share("queue depths", count), late]);
    for (const [name, depth] of depths) result.observe(depth, { "mortise.queue.name": name });
  }
  gauge.addCallback(collect);
  closing.addEventListener("abort", () => gauge.removeCallback(collect));
}
