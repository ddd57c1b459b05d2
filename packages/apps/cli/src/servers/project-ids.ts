import { basename } from "node:path";
import type { ExtensionStatus } from "@mortise/host";
import type { ImportableServer } from "@mortise/mcp/importer";

const MAX_ID_LENGTH = 64;

/** Adds its project's name to the id of a server whose name another project already uses. */
export function nameByProject(
  entry: ImportableServer,
  installed: readonly ExtensionStatus[],
): ImportableServer {
  const { server } = entry;
  const { id, project } = server;
  if (project === undefined) return entry;
  const words =
    basename(project)
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? [];
  const own = [id, ...words].join("-").slice(0, MAX_ID_LENGTH).replace(/-$/, "");
  const findProject = (one: string): string | undefined =>
    installed.find((extension) => extension.id === one)?.manifest.mcp?.project;
  const holders = [id, `${id}-mcp`].flatMap((one) => findProject(one) ?? []);
  const isShared =
    findProject(own) === project || (holders.length > 0 && !holders.includes(project));
  return isShared ? { ...entry, server: { ...server, id: own } } : entry;
}
