import { existsSync, readFileSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { isInside } from "@mortise/host/internal";
import type { Mount } from "./mounts.js";

/** Each of these can hold a server's real secrets, and commands that a client runs unconfined. */
const CLIENT_FILES = [
  [".mcp.json", ".claude.json", ".cursor/mcp.json", ".vscode/mcp.json", ".roo/mcp.json"],
  [".gemini/settings.json", ".config/Claude/claude_desktop_config.json"],
].flat();

/** The files inside these mounts that a program must not open: MCP clients' files, and the host's sockets. */
export function listCovered(mounts: readonly Mount[], project: string | undefined): string[] {
  const folders = [homedir(), ...(project ? [project] : []), ...mounts.map(({ path }) => path)];
  const files = folders.flatMap((folder) => CLIENT_FILES.map((name) => join(folder, name)));
  const found = [...files, ...listSockets()].filter((path) => existsSync(path));
  return [...new Set(found.map((path) => realpathSync(path)))].filter((file) =>
    mounts.some(({ path }) => isInside(file, path)),
  );
}

/** On Linux, a read-only mount does not keep a program from connecting to a socket in it. */
function listSockets(): string[] {
  if (process.platform !== "linux") return [];
  const paths = readFileSync("/proc/net/unix", "utf8").match(/(?<= )\/(?!proc\/).*$/gm);
  return [...new Set(paths)];
}
