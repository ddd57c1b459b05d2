import { realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Agent, Logger } from "@mortise/host";
import { MortiseError } from "@mortise/surfaces";

const EXAMPLE = '  export default ({ messages }) => "You said: " + messages.at(-1).text;';

/** Runs the module at a path, and gives the agent that is its default export. */
export async function loadAgent(given: string, logger: Logger): Promise<Agent> {
  const path = resolve(given);
  const exported = fieldOf(await importFile(path, logger), "default");
  // A compiler that writes CommonJS leaves the default export one level down.
  const agent = typeof exported === "function" ? exported : fieldOf(exported, "default");
  if (typeof agent === "function") return agent as Agent;
  throw new MortiseError(
    "invalid_agent",
    `The default export of ${path} must be a function that takes a turn, such as:\n${EXAMPLE}`,
  );
}

async function importFile(path: string, logger: Logger): Promise<unknown> {
  if (!isFile(path)) {
    const message = `There is no file at ${path}. Give --agent the path of a JavaScript module.`;
    throw new MortiseError("agent_not_found", message);
  }
  try {
    // As a URL, so that "#", "?", "%" and a drive letter are part of the name.
    return await import(pathToFileURL(realpathSync(path)).href);
  } catch (cause) {
    if (cause instanceof Error && cause.stack) logger.debug({}, cause.stack);
    const [reason] = String(cause).split("\n");
    const message = `${path} did not load. ${reason}\n${adviceOn(path, cause)}`;
    throw new MortiseError("agent_load_failed", message, { cause });
  }
}

function fieldOf(value: unknown, name: string): unknown {
  return typeof value === "object" && value !== null ? Reflect.get(value, name) : undefined;
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function adviceOn(path: string, error: unknown): string {
  const code = fieldOf(error, "code");
  if (code === "ERR_UNKNOWN_FILE_EXTENSION" && /\.[cm]?tsx?$/.test(path)) {
    return "This Node does not run TypeScript. Compile it first, or set NODE_OPTIONS=--import=tsx.";
  }
  if (code === "ERR_MODULE_NOT_FOUND" || code === "MODULE_NOT_FOUND") {
    return "Its imports are looked for from its own folder, so install them there.";
  }
  return "Run it with node to see the line at fault.";
}
