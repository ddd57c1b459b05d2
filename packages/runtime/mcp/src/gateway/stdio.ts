import { hash, randomBytes } from "node:crypto";
import type { ProtocolEra, Server } from "@modelcontextprotocol/server";
import { serveStdio as serve } from "@modelcontextprotocol/server/stdio";
import type { Host, ToolLimits } from "@mortise/host";
import type { Endpoint, GatewayOptions } from "./endpoint.js";
import { logAs } from "./log.js";
import { createServer } from "./server.js";
import { ExactStdioTransport } from "./stdio-transport.js";
import { watchTools } from "./tools/changes.js";
import { askWorkspace, type Workspace } from "./workspace.js";

/** Options for `serveStdio`. */
export interface StdioGatewayOptions extends GatewayOptions {
  /** The user that every call runs as. They are assumed to be at this machine. */
  readonly user: string;
  /** Restricts the tools, as a token's limits do. */
  readonly limits?: ToolLimits;
  /** Ends the connection. */
  readonly signal?: AbortSignal;
}

/**
 * Serves one user's tools on this process's standard input and output, until the client goes away or
 * `signal` aborts. Nothing else may write to standard output meanwhile.
 */
export async function serveStdio(host: Host, options: StdioGatewayOptions): Promise<void> {
  const { signal, limits, logger } = options;
  const session = `stdio:${randomBytes(8).toString("hex")}`;
  const folder = process.cwd();
  let workspace: Promise<Workspace> = Promise.resolve({ project: folder });
  const endpoint: Endpoint = {
    ...options,
    host,
    limits,
    client: stdioClient(limits),
    isKnownByName: true,
    findSession: () => session,
    findWorkspace: () => workspace,
    local: true,
  };
  const report = logAs(logger, "warn", "The MCP connection reported an error.");
  const transport = new ExactStdioTransport(process.stdin, process.stdout);

  // The SDK creates a second server if the client probes one protocol version and then uses
  // another.
  let server: Server | undefined;
  const stopWatching = await watchTools(endpoint, () => {
    server?.sendToolListChanged().catch(report);
  });

  async function locateClient(asked: Server): Promise<void> {
    const before = workspace;
    workspace = askWorkspace(asked, folder).catch((error: unknown) => {
      report(error);
      return before;
    });
    const [was, now] = await Promise.all([before, workspace]);
    if (was.project !== now.project) await asked.sendToolListChanged().catch(report);
  }

  function start(era: ProtocolEra): Server {
    const started = createServer(endpoint, era).server;
    started.oninitialized = () => void locateClient(started);
    started.setNotificationHandler("notifications/roots/list_changed", () => locateClient(started));
    return started;
  }

  const endSession = await host.tools.keepSession(options.user, session);
  const connection = serve(({ era }) => (server = start(era)), {
    transport,
    onerror: report,
  });
  const close = (): void => void connection.close();

  await new Promise<void>((resolve) => {
    const { onclose } = transport;
    transport.onclose = () => {
      onclose?.();
      resolve();
    };
    signal?.addEventListener("abort", close);
    if (signal?.aborted) close();
  });
  signal?.removeEventListener("abort", close);
  stopWatching();
  endSession();
}

/**
 * Identifies a stdio client by its folder and limits, because it may restart this process before it
 * repeats an approved call. The client's declared name is added for each request.
 */
function stdioClient(limits: ToolLimits | undefined): string {
  const launch = [process.cwd(), limits?.extensions ?? null, limits?.readOnly ?? false];
  return `stdio:${hash("sha256", JSON.stringify(launch)).slice(0, 8)}`;
}
