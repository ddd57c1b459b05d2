import type { State } from "@mortise/adapters";
import { toolId, type JsonObject } from "@mortise/surfaces";
import type { MemoryTools } from "../src/generated.js";
import { tools } from "../src/tools.js";

/** The `state` port over a map. Values pass through JSON, as they do in a store. */
function mapState(): State {
  const values = new Map<string, string>();
  return {
    get: async (key) => (values.has(key) ? JSON.parse(values.get(key)!) : undefined),
    set: async (key, value) => void values.set(key, JSON.stringify(value)),
    delete: async (key) => values.delete(key),
    list: async ({ prefix = "", after = "", limit = 100 } = {}) =>
      [...values.keys()]
        .filter((key) => key.startsWith(prefix) && key > after)
        .sort()
        .slice(0, limit)
        .map((key) => ({ key, value: JSON.parse(values.get(key)!) })),
  };
}

/** One user's notes, saved in the order given, and a way to call the handlers on them. */
export async function notebook(...notes: (string | MemoryTools["memory.save"]["input"])[]) {
  const ports = {
    state: mapState(),
    fetch: () => Promise.reject(new Error("Memory has no network.")),
    log: () => {},
  };
  async function call<Id extends keyof MemoryTools>(
    id: Id,
    input: MemoryTools[Id]["input"] & JsonObject,
    signal = new AbortController().signal,
  ) {
    const tool = toolId.parse(id);
    const { output } = await tools.invoke(
      { tool, input, user: "u", account: {}, invocation: "i", signal },
      ports,
    );
    return output as MemoryTools[Id]["output"];
  }

  const ids: string[] = [];
  for (const note of notes) {
    ids.push((await call("memory.save", typeof note === "string" ? { text: note } : note)).id);
  }
  const search = async (query: string) =>
    (await call("memory.search", { query, limit: 10 })).matches.map(({ excerpt }) => excerpt);
  return { call, ids, search };
}
