import { existsSync } from "node:fs";
import type { Readable, Writable } from "node:stream";
import { toolError, type Log } from "@mortise/adapters";
import { scrubbedEnvironment } from "./environment.js";
import { GRACE_MS, signalGroup, spawnGroup } from "./process-group.js";
import { logLines } from "./lines.js";

const LAST_LINES = 12;
const MAX_QUOTED_LINE = 400;
// A well-behaved server exits by itself when its input closes.
const EOF_GRACE_MS = 500;

export interface ChildCommand {
  readonly command: string;
  readonly args: readonly string[];
  /** Added to the few variables that the child inherits. */
  readonly env: Readonly<Record<string, string>>;
  readonly cwd?: string;
  /** False gives the child only `env`. */
  readonly inheritsEnv?: boolean;
  /** The program to name in messages, if `command` only starts it. */
  readonly name?: string;
  /** Frees what was set up for the child. It is called once the child has ended, or will not start. */
  readonly release?: () => Promise<void>;
}

/** A running program. Neither it nor its process group outlives the host. */
export interface Child {
  readonly stdin: Writable;
  /** The caller must consume this, or the program will block when the pipe fills. */
  readonly stdout: Readable;
  /** Resolves after exit to a description, such as "exited with code 1. It said: …". */
  readonly ended: Promise<string>;
  /** Closes its input, then sends SIGTERM, then SIGKILL. */
  stop(): Promise<void>;
}

/** Starts a program without shell expansion of its arguments, and logs its standard error. */
export function startChild(given: ChildCommand, log: Log): Child {
  const { args, env, cwd, inheritsEnv = true, name: command = given.command, release } = given;
  if (cwd !== undefined && !existsSync(cwd)) {
    throw toolError("backend", `"${command}" cannot start: its folder ${cwd} does not exist.`);
  }
  const child = spawnGroup(given.command, args, {
    cwd,
    env: inheritsEnv ? scrubbedEnvironment(env) : env,
  });
  const exit = new Promise<string>((resolve) => {
    child.on("error", (error) => resolve(`could not be started (${error.message})`));
    child.on("exit", (code, signal) => resolve(describeExit(command, code, signal)));
  });
  const { stdin, stdout, stderr } = child;
  if (!stdin || !stdout || !stderr) {
    throw toolError("resource", `"${command}" cannot start: the host has too many open files.`);
  }
  // A broken pipe means that the program has exited, which `ended` reports.
  for (const pipe of child.stdio) pipe?.on("error", () => {});
  const drained = Promise.all(
    [stdout, stderr].map((pipe) => new Promise((resolve) => pipe.on("close", resolve))),
  );
  const lastLines = logErrors(stderr, log);

  const stopping = new AbortController();
  const stopped = new Promise((resolve) => stopping.signal.addEventListener("abort", resolve));
  const ended = Promise.race([exit, stopped]).then(async () => {
    stdin.end();
    await within(EOF_GRACE_MS, exit);
    signalGroup(child, "SIGTERM");
    // A launcher such as npx exits at once, so also wait for the server behind it to close the
    // pipes.
    await within(GRACE_MS, Promise.all([exit, drained]));
    signalGroup(child, "SIGKILL");
    const how = await exit;
    for (const pipe of child.stdio) pipe?.destroy();
    await release?.().catch((error: unknown) => log("warn", String(error)));
    return lastLines.length > 0 ? `${how}. It said: ${lastLines.join("\n")}` : `${how}.`;
  });
  return {
    stdin,
    stdout,
    ended,
    async stop() {
      stopping.abort();
      await ended;
    },
  };
}

/** Logs standard error, and returns a live list of its last few lines. */
function logErrors(stderr: Readable, log: Log): readonly string[] {
  const last: string[] = [];
  logLines(stderr, log, (text) => {
    // Omit long lines instead of truncating them, since the host cannot redact half of a secret.
    const isQuotable = text.length <= MAX_QUOTED_LINE && !/^\s+at /.test(text);
    if (isQuotable && last.push(text) > LAST_LINES) last.shift();
    return false;
  });
  return last;
}

function describeExit(command: string, code: number | null, signal: string | null): string {
  if (code === null) return `was ended by ${signal}`;
  const hint = { 126: `Is "${command}" executable?`, 127: `Is "${command}" on the PATH?` }[code];
  return `exited with code ${code}${hint ? ` (${hint})` : ""}`;
}

async function within(ms: number, work: Promise<unknown>): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  await Promise.race([work, new Promise((resolve) => (timer = setTimeout(resolve, ms)))]);
  clearTimeout(timer);
}
