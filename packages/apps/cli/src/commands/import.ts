import { resolve } from "node:path";
import type { Command } from "commander";
import type { Host } from "@mortise/host";
import type { ClientEntry, ImportableServer } from "@mortise/mcp/importer";
import { MortiseError } from "@mortise/surfaces";
import { drawNextSteps } from "../doctor/setup.js";
import { nonEmpty, repeated } from "../input/options.js";
import { addServer, isIdTaken } from "../servers/add.js";
import { readClientFile } from "../servers/client-file.js";
import { gatewayEntry } from "../servers/gateway-entry.js";
import { addGrantOptions, confineServer, type GrantOptions } from "../servers/grants.js";
import type { ServerConsent } from "../servers/consent.js";
import { nameByProject } from "../servers/project-ids.js";
import type { Session } from "../session.js";
import { drawImport, type Imported } from "../views/import.js";
import { count } from "../views/words.js";

interface Options extends ServerConsent, GrantOptions {
  readonly only?: readonly string[];
}

export function importServers(program: Command, session: Session): void {
  addGrantOptions(program.command("import"))
    .description("install the MCP servers that a client's file lists")
    .argument(
      "<file>",
      "a configuration file of Claude Code, Claude Desktop, Cursor, VS Code or a similar client",
      nonEmpty,
    )
    .option("-y, --yes", "approve their powers and first tools without being asked")
    .option("--only <name>", "just this server; repeatable", repeated)
    .option("--plain <name>", "a variable, header or flag that is not secret; repeatable", repeated)
    .action(async (given: string, options: Options) => {
      const file = resolve(given);
      const config = await readClientFile(session, file, options.only);
      const host = await session.openHost();
      const { avoidTakenIds } = await import("@mortise/mcp/importer");
      const installed = await host.extensions.list(session.user);
      const named = config.servers.map((entry) => nameByProject(entry, installed));
      const entries = await avoidTakenIds(named, (id, server) =>
        isIdTaken(host, session.user, id, server),
      );
      const servers: Imported[] = [];
      for (const entry of entries) {
        servers.push(
          await importOne(session, host, entry, {
            ...options,
            ignored: [...entry.ignored, ...config.ignored],
          }),
        );
      }
      const skipped = config.skipped.map((entry) => ({
        ...pickLocation(entry),
        reason: entry.reason,
      }));

      const failed = servers.filter(({ status }) => status === "failed").length;
      const message = `${count(failed, "server")} could not be imported.`;
      const error = failed > 0 ? { code: "import_incomplete", message } : undefined;
      if (error) session.exitCode = 1;
      const report = {
        file,
        servers,
        skipped,
        ignored: config.ignored,
        gateway: gatewayEntry(session, session.options.user),
      };
      session.report({ ok: !error, error, ...report }, (screen) => drawImport(screen, report));
      const ids = servers.flatMap(({ id, status }) => (status === "failed" ? [] : id));
      await drawNextSteps(session, host, ids);
    });
}

/** Returns a failure instead of throwing it, so that the other servers are still imported. */
async function importOne(
  session: Session,
  host: Host,
  entry: ImportableServer,
  options: Options,
): Promise<Imported> {
  const named = { ...pickLocation(entry), id: entry.server.id, ignored: entry.ignored };
  try {
    const server = await confineServer(entry.server, options, [
      entry.server.project ?? "{project}",
    ]);
    const { status, servers } = await addServer(session, host, server, options);
    const tools = servers.flatMap((one) => one.tools);
    const isServing = tools.length > 0 && servers.every(({ error }) => !error);
    return { ...named, status, tools, isServing };
  } catch (thrown) {
    if (!MortiseError.is(thrown) || thrown.code === "cancelled") throw thrown;
    const error = { code: thrown.code, message: thrown.message };
    return { ...named, status: "failed", tools: [], isServing: false, error };
  }
}

function pickLocation({ name, keys }: ClientEntry): Pick<ClientEntry, "name" | "keys"> {
  return { name, keys };
}
