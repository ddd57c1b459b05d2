import Module from "node:module";
import { dirname, join } from "node:path";
import envPaths from "env-paths";
import { run } from "./run.js";
import { openBrowser } from "./terminal/browser.js";
import { quoted } from "./terminal/shell.js";

const { stdout, stderr, env } = process;
let reportCrash = (error: unknown): void => void stderr.write(`error: ${String(error)}\n`);

// A reader that has seen enough, such as `head`, is no reason to stop halfway through a change.
for (const stream of [stdout, stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") crash(error);
  });
}
// A terminal that gives no size, as in some containers, would get prompts one letter to a line.
if (stderr.isTTY) stderr.columns ||= 80;
process.on("uncaughtException", crash);

keepCompiledCode();
const program = leaveCheckout() ?? "mortise";
let mustExit = false;
const code = await run(process.argv.slice(2), {
  get stdin() {
    return process.stdin;
  },
  stdout,
  stderr,
  program,
  interrupted,
  exitAtEnd: () => void (mustExit = true),
  onCrash: (report) => void (reportCrash = report),
  openBrowser,
});
process.exitCode = code;
if (mustExit) stdout.write("", () => stderr.write("", () => process.exit()));

/**
 * npm runs the checkout's scripts in its root, so this goes back to where the user was, and returns
 * how they run it from there. Any other project's script means the folder that it is in.
 */
function leaveCheckout(): string | undefined {
  const { INIT_CWD: folder, npm_package_json: file, npm_lifecycle_event: script } = env;
  const isOurs = env.npm_package_name === "mortise" && (script === "start" || script === "mortise");
  if (!isOurs || !folder || !file) return undefined;
  process.chdir(folder);
  const root = dirname(file);
  return `npm ${root === folder ? "" : `--prefix ${quoted(root)} `}run -s mortise --`;
}

/**
 * From 22.8, Node can keep what it compiles for the next start. Its own choice of folder is the
 * temporary one, where another user could leave code.
 */
function keepCompiledCode(): void {
  const node: typeof Module & { enableCompileCache?(folder: string): unknown } = Module;
  node.enableCompileCache?.(join(envPaths("mortise", { suffix: "" }).cache, "code"));
}

function interrupted(): AbortSignal {
  const controller = new AbortController();
  let first = 0;
  const stop = (): void => {
    // npm passes on the Ctrl-C that the terminal has already sent, so one press can arrive twice.
    if (first > 0 && Date.now() - first > 500) process.exit(1);
    first ||= Date.now();
    controller.abort();
  };
  process.on("SIGINT", stop).on("SIGTERM", stop);
  return controller.signal;
}

function crash(error: unknown): never {
  reportCrash(error);
  process.exit(1);
}
