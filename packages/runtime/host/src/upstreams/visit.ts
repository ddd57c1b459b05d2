import type { CallCredentials } from "../accounts/credentials.js";
import type { RequestRecord } from "../network/egress.js";
import type { ToolServer } from "../registry/loaders/tool-servers.js";
import type { ActiveTool } from "../registry/snapshot.js";

/** One use of a server by one user: a tool call or a listing. */
export interface Visit extends ActiveTool {
  readonly server: ToolServer;
  readonly user: string;
  readonly credentials: CallCredentials;
  /** The caller's session. Each one gets a local server's process to itself. */
  readonly session?: string | undefined;
  /** Whether the caller may only read, so that a confined server's folders must be read-only. */
  readonly readOnly?: boolean | undefined;
  /** The folder that the caller works in. */
  readonly project?: string | undefined;
  readonly roots?: readonly string[] | undefined;
  readonly onRequest?: (record: RequestRecord) => void;
}
