import { realpath } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import type { Server } from "@modelcontextprotocol/server";
import { isInside } from "@mortise/host/internal";

const MAX_WAIT_MS = 5_000;

/** Where a client on this machine works. */
export interface Workspace {
  readonly project: string;
  readonly roots?: readonly string[];
}

/**
 * Asks a client for its roots. Its project is the folder that it started the gateway in, or its first
 * root if that folder is in none of them, as an editor's may not be.
 */
export async function askWorkspace(server: Server, folder: string): Promise<Workspace> {
  if (!server.getClientCapabilities()?.roots) return { project: folder };
  const { roots } = await server.request({ method: "roots/list" }, { timeout: MAX_WAIT_MS });
  const found = await Promise.allSettled(
    roots.map(async ({ uri }) => realpath(fileURLToPath(uri))),
  );
  const paths = found.flatMap((one) => (one.status === "fulfilled" ? one.value : []));
  const isInRoot = paths.some((path) => isInside(folder, path));
  return { project: isInRoot ? folder : (paths[0] ?? folder), roots: roots.map(({ uri }) => uri) };
}
