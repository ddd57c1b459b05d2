import type { ToolServer } from "../loaders/tool-servers.js";
import type { ActiveExtension } from "../snapshot/snapshot.js";
import { approvedTools, catalogOf, unapprovedIn } from "./catalog.js";
import { pendingFor, type ToolsApproval } from "./pinning.js";

/** One of an extension's MCP servers, as it was last listed. Its text is safe to print. */
export interface ServerStatus {
  /** What its tools' ids start with. */
  readonly namespace: string;
  /** Whether its tools have ever been listed. */
  readonly isDiscovered: boolean;
  /** The ids of the tools that are served. */
  readonly tools: readonly string[];
  /** The ids of those that are new or changed, and not approved. */
  readonly withheld: readonly string[];
  /** The open request to approve them. */
  readonly approval: ToolsApproval | undefined;
  /** Those that cannot be served as the server defines them. */
  readonly skipped: readonly { readonly name: string; readonly reason: string }[];
  /** Why the last attempt to list its tools failed. */
  readonly problem: string | undefined;
}

export function serverStatus(extension: ActiveExtension, server: ToolServer): ServerStatus {
  const { namespace } = server;
  const catalog = catalogOf(extension, server);
  return {
    namespace,
    isDiscovered: catalog?.listed !== undefined,
    tools: approvedTools(extension, server).map(({ tool }) => tool.id),
    withheld: unapprovedIn(catalog).map(({ definition }) => `${namespace}.${definition.name}`),
    approval: pendingFor(extension, server),
    skipped: catalog?.skipped ?? [],
    problem: catalog?.problem,
  };
}
