import { execFile } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import type { Socket } from "node:net";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { toolError } from "@mortise/adapters";
import { isInside } from "@mortise/host/internal";
import { errorMessage } from "@mortise/surfaces/internal/errors";
import { prepareEnvironment, RELAY } from "./environment.js";
import { listSystemPaths, toMountArguments } from "./mounts.js";
import type { Confined, Platform, SandboxPlan } from "./plan.js";
import { findProgram } from "./program.js";
import type { RelaySettings } from "./relay-settings.js";
import { Dialler, serveSockets } from "./sockets.js";

/**
 * Gives a process namespaces of its own, and ends it with its parent. It keeps one capability, which
 * lets the relay listen on ports 53, 80 and 443 of a network that has nothing else on it. Under any
 * user id but 0, bubblewrap would drop that too. The id gives no rights outside the sandbox.
 */
const ISOLATION: readonly string[] = [
  ["--unshare-all", "--unshare-user", "--uid", "0", "--gid", "0", "--hostname", "sandbox"],
  ["--die-with-parent", "--new-session", "--cap-drop", "ALL", "--cap-add", "CAP_NET_BIND_SERVICE"],
].flat();

const INSIDE = {
  home: "/run/mortise/home",
  temporary: "/tmp",
  files: "/run/mortise/files",
  code: "/run/mortise/code",
  original: "/run/mortise/original",
  relay: "/run/mortise/relay.mjs",
};

/** The sandbox's own `/etc`. Its name server is the relay. */
const SETTINGS_FILES = {
  passwd: `root:x:0:0::${INSIDE.home}:/bin/sh\n`,
  group: "root:x:0:\n",
  hosts: "127.0.0.1 localhost sandbox\n",
  "resolv.conf": "nameserver 127.0.0.1\n",
  "nsswitch.conf": "hosts: files dns\n",
};

/** Linux's sandbox. */
export const bubblewrap: Platform = {
  async assertAvailable() {
    await findBubblewrap();
  },
  placeCode: () => INSIDE.code,
  wrap,
};

let working: string | undefined;

async function findBubblewrap(): Promise<string> {
  if (working !== undefined) return working;
  let file: string;
  try {
    file = findProgram("bwrap").file;
  } catch {
    const advice = 'Install it, as with "apt install bubblewrap".';
    throw toolError("backend", `The sandbox needs bubblewrap. ${advice}`);
  }
  const args = [...ISOLATION, "--ro-bind", "/", "/", "--proc", "/proc", "--", "/bin/sh", "-c", ":"];
  await promisify(execFile)(file, args, { env: {} }).catch((error: unknown) => {
    const cause = errorMessage(error).trim().split("\n").at(-1);
    throw toolError(
      "backend",
      `The sandbox does not work here (${cause}). Allow bubblewrap to make user namespaces. On Ubuntu that takes an AppArmor profile for bwrap, and in a container it depends on the container's settings.`,
    );
  });
  return (working = file);
}

async function wrap(plan: SandboxPlan, files: string): Promise<Confined> {
  const { code, proxy, services, covered = [] } = plan;
  const isHidden = (path: string): boolean => plan.hidden.some((folder) => isInside(path, folder));
  const cwd = plan.cwd === undefined || isHidden(plan.cwd) ? INSIDE.home : plan.cwd;
  const isEmpty =
    cwd.startsWith(`${INSIDE.temporary}/`) && !plan.mounts.some(({ path }) => isInside(cwd, path));
  const own = await planOwnCopy(plan);
  const system = listSystemPaths().map((path) => ({ path, isWritable: false }));
  const args = [
    ISOLATION,
    // This must be new each time: in a kept one, a server could plant a link where a grant is mounted.
    ["--tmpfs", INSIDE.temporary],
    isEmpty ? ["--tmpfs", cwd] : [],
    toMountArguments([...system, ...plan.mounts], plan.hidden),
    covered.filter((file) => !isHidden(file)).flatMap((file) => ["--ro-bind", "/dev/null", file]),
    ["--proc", "/proc", "--dev", "/dev"],
    ["--bind", plan.home, INSIDE.home],
    ["--ro-bind", files, INSIDE.files],
    ["--ro-bind", RELAY, INSIDE.relay],
    code ? [code.isWritable ? "--bind" : "--ro-bind", code.path, INSIDE.code] : [],
    own.args,
    Object.keys(SETTINGS_FILES).flatMap((name) => ["--ro-bind", join(files, name), `/etc/${name}`]),
    // A write outside the grants must fail, or the server would report a file that is then lost.
    ["--dir", cwd, "--chdir", cwd, "--remount-ro", "/"],
    isEmpty ? ["--remount-ro", cwd] : [],
    ["--", findProgram(process.execPath).file, INSIDE.relay],
  ].flat();
  const settings: RelaySettings = {
    command: plan.command,
    args: plan.args,
    env: await prepareEnvironment(plan, files, INSIDE),
    copy: own.copy,
    network: {
      sockets: INSIDE.files,
      forwards: plan.network.filter((grant) => grant.includes(":")),
      services: services && [...services.keys()],
    },
  };
  await Promise.all(
    Object.entries(SETTINGS_FILES).map(([name, text]) => writeFile(join(files, name), text)),
  );
  const command = await findBubblewrap();
  const dialler = new Dialler();
  const handlers = new Map([["proxy", (socket: Socket): void => proxy.accept(socket)]]);
  if (services) handlers.set("offers", (socket) => dialler.accept(socket));
  for (const [port, handler] of services ?? []) handlers.set(String(port), handler);
  const stopServing = await serveSockets(files, handlers);
  return {
    command,
    args,
    // The server's variables must not reach bubblewrap itself, which LD_PRELOAD would take over.
    env: { RELAY: JSON.stringify(settings) },
    connect: (port) => dialler.connect(port),
    release() {
      dialler.close();
      return stopServing();
    },
  };
}

async function planOwnCopy({
  code,
  ownCopy,
}: SandboxPlan): Promise<{ args: string[]; copy?: RelaySettings["copy"] }> {
  if (!code || !ownCopy) return { args: [] };
  const { path, within, isWritable } = ownCopy;
  const [original, to] = [join(code.path, within), join(INSIDE.code, within)];
  // An install script could have made this a link to a folder of the host's.
  if (realpathSync(original) !== original) return { args: [] };
  const marker = `.mortise-${basename(code.path)}`;
  if (existsSync(join(path, marker)))
    return { args: [isWritable ? "--bind" : "--ro-bind", path, to] };
  if (!isWritable) return { args: [] };
  await mkdir(path, { recursive: true, mode: 0o700 });
  return {
    args: ["--ro-bind", original, INSIDE.original, "--bind", path, to],
    copy: { from: INSIDE.original, to, marker },
  };
}
