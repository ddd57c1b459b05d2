import { existsSync } from "node:fs";
import type { InstallSource } from "@mortise/host";
import { isTarballName, kindOf } from "@mortise/host/internal";
import { usageError } from "../errors.js";
import type { FetchOptions } from "./fetch/fetching.js";

const WEB_URL = /^https?:\/\//i;
const GIT_URL = /^((git\+)?(https?|ssh|file)|git):\/\/|^\w[\w.-]*@\w[\w-]*(\.[\w-]+)+:/i;
const NPM_NAME = /^(?:npm:)?((?:@[\w-][\w.-]*\/)?\w[\w.-]*)(?:@([^/:]+))?$/;
const MANIFEST = /\.(toml|json)$/i;

/** Fetches what was named. A bundle's id wins over a path, and a path over an npm name. */
export async function sourceOf(given: string, options: FetchOptions = {}): Promise<InstallSource> {
  const { catalog } = await import("@mortise/catalog");
  const bundles = catalog.map(({ bundle }): string => bundle.manifest.id);
  if (bundles.includes(given)) return unhashed({ bundle: given }, options);

  if (WEB_URL.test(given)) {
    if (!URL.canParse(given)) throw usageError("The source is not a valid URL.");
    if (isTarballName(new URL(given).pathname)) {
      return (await import("./fetch/tarball.js")).downloadTarball(given, options);
    }
  }
  if (GIT_URL.test(given)) {
    return (await import("./fetch/git.js")).fetchFromGit(given, options);
  }

  if ((await kindOf(given)) === "tarball") {
    return (await import("./fetch/tarball.js")).readTarball(given, options);
  }
  const [, name, wanted = "latest"] = NPM_NAME.exec(given) ?? [];
  if (existsSync(given) || name === undefined || MANIFEST.test(given)) {
    return unhashed({ folder: given }, options);
  }
  const otherwise = `Nor is it a folder here, or one of the bundles: ${bundles.join(", ")}.`;
  const { fetchFromNpm } = await import("./fetch/npm.js");
  return fetchFromNpm({ ...options, name, wanted, otherwise });
}

function unhashed(source: InstallSource, { integrity }: FetchOptions): InstallSource {
  if (integrity !== undefined) throw usageError("--integrity is for a tarball or an npm name.");
  return source;
}
