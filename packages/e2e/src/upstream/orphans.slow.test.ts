import { spawn } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";

const PATIENT = { timeout: 30_000, interval: 50 };

// Neither it nor its own child minds the end of its input, or SIGTERM.
const STUBBORN = `trap '' TERM; sleep 120 & echo $$ $! > "$PIDS"; wait`;

const HOST = `
import { createHost } from "@mortise/host";
import { mcpLoader, wrapServer } from "@mortise/mcp/upstream";
import { sqlite } from "@mortise/store/sqlite";

const [home, PIDS, script] = process.argv.slice(1);
const host = await createHost({ store: sqlite(home), loaders: [mcpLoader()] });
const server = { id: "up", command: "sh", args: ["-c", script], env: { PIDS }, plain: ["PIDS"] };
const { source } = wrapServer({ ...server, sandbox: { unconfined: true } });
await host.extensions.install(source, { consent: () => true });
await host.extensions.refresh("up", { user: "ada" });
`;

function isAlive(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // In a container an orphan may wait for ever to be reaped.
    return (
      process.platform !== "linux" || !readFileSync(`/proc/${pid}/stat`, "utf8").includes(") Z ")
    );
  } catch {
    return false;
  }
}

test("a local server and its own children end when the built host is killed outright", async () => {
  const home = mkdtempSync(join(tmpdir(), "mortise-e2e-"));
  const file = join(home, "pids");
  const host = spawn(process.execPath, ["--input-type=module", "-e", HOST, home, file, STUBBORN], {
    cwd: import.meta.dirname,
    stdio: ["ignore", "ignore", "inherit"],
  });
  onTestFinished(() => {
    host.kill("SIGKILL");
    rmSync(home, { recursive: true, force: true });
  });

  await vi.waitUntil(() => existsSync(file) && readFileSync(file, "utf8").endsWith("\n"), PATIENT);
  const pids = readFileSync(file, "utf8").split(" ").map(Number);
  expect(pids.map(isAlive)).toEqual([true, true]);
  host.kill("SIGKILL");
  await vi.waitFor(() => expect(pids.filter(isAlive)).toEqual([]), PATIENT);
});
