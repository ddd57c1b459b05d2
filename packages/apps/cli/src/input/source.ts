import { existsSync } from "node:fs";
import type { InstallSource } from "@mortise/host";

/** A bundle's id wins over a folder of that name, which `./` before it names instead. */
export async function sourceOf(given: string): Promise<InstallSource> {
  const { catalog } = await import("@mortise/catalog");
  const isBundle = catalog.some(({ bundle }) => bundle.manifest.id === given);
  const isPath = /[./\\]/.test(given) || existsSync(given);
  return isPath && !isBundle ? { folder: given } : { bundle: given };
}
