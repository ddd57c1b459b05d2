import type { ServerSpec } from "../wrap/server.js";
import type { ImportableServer } from "./config.js";

/**
 * Adds "-mcp" to each server id that `isTaken` reports. A server often has the same name as a
 * bundle, such as "github", and installing it under that id would replace the bundle.
 */
export async function avoidTakenIds(
  entries: readonly ImportableServer[],
  isTaken: (id: string, server: ServerSpec) => boolean | Promise<boolean>,
): Promise<ImportableServer[]> {
  const used = new Set(entries.map(({ server }) => server.id));
  const renamed: ImportableServer[] = [];
  for (const entry of entries) {
    const wanted = entry.server.id;
    let id = wanted;
    while ((id !== wanted && used.has(id)) || (await isTaken(id, entry.server))) id += "-mcp";
    used.add(id);
    renamed.push({ ...entry, server: { ...entry.server, id } });
  }
  return renamed;
}
