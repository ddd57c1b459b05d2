import { join } from "node:path";
import type { BuildOptions } from "rolldown";
import { keepLocations } from "./locations.js";
import { notices } from "./notices.js";
import { ownerOf } from "./owner.js";
import { isFromAny, refusePeers } from "./peers.js";

/**
 * Bundles the compiled command in `folder`. Node takes about a millisecond to find and load a
 * module, and the command needs a thousand.
 */
export function bundleOptions(folder: string): BuildOptions {
  const entry = join(folder, "dist", "main.js");
  const { dependencies, peerDependencies } = ownerOf(entry);
  const installed = Object.keys({ ...dependencies, ...peerDependencies }).filter(
    (name) => !name.startsWith("@mortise/"),
  );
  return {
    input: entry,
    platform: "node",
    // What package.json names is loaded from node_modules. The rest is bundled, and so is Mortise.
    external: (id) => isFromAny(installed, id),
    // Some CommonJS builds hide their requires from a bundler.
    resolve: { mainFields: ["module", "main"] },
    plugins: [keepLocations(entry), refusePeers(), notices()],
    onLog(level, log, report) {
      report(log.code === "UNRESOLVED_IMPORT" ? "error" : level, log);
    },
    output: { dir: join(folder, "dist", "bundle"), chunkFileNames: "[name].js" },
  };
}
