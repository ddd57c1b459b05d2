import type { Loader } from "@mortise/host";
import { limitsOf, type SandboxLimits } from "../limits.js";

/** How components are run. */
export interface WasmLoaderOptions extends SandboxLimits {
  /**
   * Keeps transpiled components between starts. What is there is run as code, so only the host may
   * write to it. Without one they are kept in memory.
   */
  readonly cacheFolder?: string;
}

/** Runs `runtime.kind = "wasm"`: a component of the world `near:agent@0.4.1`. */
export function wasmLoader(options: WasmLoaderOptions = {}): Loader {
  const { cacheFolder } = options;
  const limits = limitsOf(options);
  return {
    accepts: ({ runtime }) => runtime.kind === "wasm",
    load: async (pkg) => (await import("./load.js")).loadComponent(pkg, limits, cacheFolder),
  };
}
