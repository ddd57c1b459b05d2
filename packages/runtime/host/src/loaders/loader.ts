import type { ExtensionEntrypoint } from "@mortise/adapters";
import type { PackageFiles, ResolvedExtensionManifest } from "@mortise/manifest";
import type { ToolServers } from "./tool-servers.js";

/** A package as a loader sees it. */
export interface LoadablePackage {
  readonly manifest: ResolvedExtensionManifest;
  readonly digest: string;
  /** Reads the host's own copy. Call it while loading: an upgrade deletes the copy. */
  files(): Promise<PackageFiles>;
}

/** Turns one kind of runtime into code to call. Only loaders know that there are kinds. */
export interface Loader {
  accepts(manifest: ResolvedExtensionManifest): boolean;
  /** Starts nothing: a package is loaded before its owner is asked about it. */
  load(pkg: LoadablePackage): Promise<ExtensionEntrypoint | ToolServers>;
}
