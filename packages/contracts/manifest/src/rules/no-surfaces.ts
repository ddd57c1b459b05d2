import type { Context } from "./context.js";

/** A lone manifest may be a work in progress, but a package that offers nothing cannot be used. */
export function reportNoSurfaces({ report, assets }: Context): void {
  const message = "The extension offers nothing. Declare a tool or a channel.";
  if (assets.isPackage) report.error("no_surfaces", [], message);
  else report.warn("no_surfaces", [], message);
}
