import type { ExtensionEntrypoint } from "@mortise/adapters";
import type { PackageFiles, ResolvedExtensionManifest } from "@mortise/manifest";
import type { ToolServers } from "./tool-servers.js";

/** A package as a loader sees it. */
export interface LoadablePackage {
  /** The package's manifest, validated and with its defaults filled in. */
  readonly manifest: ResolvedExtensionManifest;
  /** A hash of all its files, which can be used as a cache key. */
  readonly digest: string;
  /** Reads the host's copy of the files. Call it during `load`, because an upgrade deletes that copy. */
  files(): Promise<PackageFiles>;
}

/** Loads packages with one kind of runtime, such as scripts. Only loaders depend on that kind. */
export interface Loader {
  /** Whether this loader runs the package. The first that accepts it is used. */
  accepts(manifest: ResolvedExtensionManifest): boolean;
  /**
   * Loads a package. This must start nothing, because a package is loaded before its owner is asked
   * about it. Return `ToolServers` if MCP servers run the package's tools.
   */
  load(pkg: LoadablePackage): Promise<ExtensionEntrypoint | ToolServers>;
  /** Called before an install. Reject, with the fix, if this machine lacks what the package needs. */
  assertCanRun?(manifest: ResolvedExtensionManifest): Promise<void>;
}
