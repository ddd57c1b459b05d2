import type { ExtensionStatus, Host } from "@mortise/host";
import type { Session } from "../session.js";
import { fault, warning, type Finding } from "./finding.js";

/** Tries a sandbox for each local server, and names each server that runs without one. */
export async function sandboxFindings(session: Session, host: Host): Promise<Finding[]> {
  const extensions = await host.extensions.list(session.user);
  return (await Promise.all(extensions.map((one) => examine(session, one)))).flat();
}

async function examine(
  session: Session,
  { id, manifest, servers }: ExtensionStatus,
): Promise<Finding[]> {
  const program = (await import("@mortise/manifest/internal")).findProgram(manifest);
  if (!program || servers.length === 0) return [];
  const listens = program.isContributed;
  const problem = await (await import("@mortise/mcp/upstream")).checkSandbox({ listens });
  if (program.sandbox) {
    return problem === undefined ? [] : [fault("no_sandbox", id, `${id} cannot start. ${problem}`)];
  }
  const message = `${id} is not confined, so it can read all that Mortise can, secrets too.`;
  const fix = session.suggest(["confine", id]);
  return [warning("unconfined", id, problem ? `${message} ${problem}` : message, fix)];
}
