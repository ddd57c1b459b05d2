import type { ExtensionEntrypoint } from "@mortise/adapters";
import type { PackageFiles, ResolvedExtensionManifest } from "@mortise/manifest";

/** A package as a loader sees it. */
export interface LoadablePackage {
  readonly manifest: ResolvedExtensionManifest;
  readonly digest: string;
  /** Reads the host's own copy. Call it while loading: an upgrade deletes the copy. */
  files(): Promise<PackageFiles>;
}

/** Turns one kind of runtime into an entrypoint. Only loaders know that there are kinds. */
export interface Loader {
  accepts(manifest: ResolvedExtensionManifest): boolean;
  load(pkg: LoadablePackage): Promise<ExtensionEntrypoint>;
}
