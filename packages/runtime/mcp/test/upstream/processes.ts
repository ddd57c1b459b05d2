import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const STDIO_SERVER = fileURLToPath(new URL("stdio-server.mjs", import.meta.url));

export function isAlive(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // In a container an orphan may wait for ever to be reaped.
    const stat = `/proc/${pid}/stat`;
    return !existsSync(stat) || !readFileSync(stat, "utf8").includes(") Z ");
  } catch {
    return false;
  }
}
