import { once } from "node:events";
import { existsSync, realpathSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { createServer, type AddressInfo } from "node:net";
import { join } from "node:path";
import { toolError } from "@mortise/adapters";
import { isInside } from "@mortise/host/internal";
import { prepareEnvironment, RELAY } from "./environment.js";
import type { Mount } from "./mounts.js";
import type { Confined, Platform, SandboxPlan } from "./plan.js";
import type { RelaySettings } from "./relay-settings.js";

const SYSTEM = [
  ["/bin", "/sbin", "/usr", "/System/Library", "/System/Volumes/Preboot/Cryptexes", "/dev"],
  ["/Library/Apple", "/Library/Frameworks", "/Library/Developer/CommandLineTools"],
  ["/opt/homebrew/bin", "/opt/homebrew/lib", "/opt/homebrew/opt", "/opt/homebrew/Cellar"],
  ["/opt/homebrew/etc/openssl@3", "/private/etc/ssl", "/private/var/select"],
  ["/private/var/db/timezone"],
].flat();

/** The sandbox of macOS. Its profile comes from `@anthropic-ai/sandbox-runtime`. */
export const seatbelt: Platform = {
  async assertAvailable(listens) {
    // The profile can let a program listen only by opening all of loopback to it.
    if (listens)
      throw toolError("backend", "macOS cannot confine a program that listens on a port.");
    if (!existsSync("/usr/bin/sandbox-exec")) {
      throw toolError("backend", "The sandbox needs /usr/bin/sandbox-exec, which is missing.");
    }
  },
  placeCode: (folder) => realpathSync(folder),
  wrap,
};

async function wrap(plan: SandboxPlan, files: string): Promise<Confined> {
  // The library's main API holds one policy for a whole process. This module takes one for each child.
  const { wrapCommandWithSandboxMacOS } =
    await import("@anthropic-ai/sandbox-runtime/dist/sandbox/macos-sandbox-utils.js");
  const [home, temporary] = [realpathSync(plan.home), join(files, "tmp")];
  const { covered = [] } = plan;
  await mkdir(temporary);
  const mounts: Mount[] = [
    ...[...SYSTEM, RELAY, join(RELAY, "../../../package.json"), files].map((path) => ({
      path,
      isWritable: false,
    })),
    ...[home, temporary].map((path) => ({ path, isWritable: true })),
    ...(plan.code ? [{ ...plan.code, path: realpathSync(plan.code.path) }] : []),
    ...listVisible(plan),
  ];
  const patterned = mounts.find(({ path }) => /[*?[\]]/.test(path));
  if (patterned) {
    const message = `${patterned.path} would be read as a pattern. Rename it, without * ? [ or ].`;
    throw toolError("backend", message);
  }
  const env = await prepareEnvironment(plan, files, { home, temporary, files });
  const server = createServer({ allowHalfOpen: true }, (socket) => plan.proxy.accept(socket));
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const { port } = server.address() as AddressInfo;
  const line = wrapCommandWithSandboxMacOS({
    command: 'exec "$RELAY_NODE" "$RELAY_FILE"',
    needsNetworkRestriction: true,
    httpProxyPort: port,
    readConfig: { denyOnly: ["/", ...covered], allowWithinDeny: mounts.map(({ path }) => path) },
    writeConfig: {
      allowOnly: ["/dev/null", ...mounts.filter((one) => one.isWritable).map(({ path }) => path)],
      denyWithinAllow: [...covered],
    },
  });
  const { command, args, cwd } = plan;
  const settings: RelaySettings = { command, args, env, network: { proxyPort: port } };
  return {
    command: "/bin/sh",
    args: ["-c", `exec ${line}`],
    // The server's variables must not reach the shell, which is outside the sandbox.
    env: { RELAY: JSON.stringify(settings), RELAY_NODE: process.execPath, RELAY_FILE: RELAY },
    // A program cannot start in a folder that it may not read.
    cwd: cwd !== undefined && mounts.some(({ path }) => isInside(cwd, path)) ? cwd : home,
    release: async () => void server.close(),
  };
}

/** The private home is inside a hidden folder, so that folder cannot be denied within a grant. */
function listVisible({ mounts, hidden: given }: SandboxPlan): Mount[] {
  const hidden = given.filter((folder) => existsSync(folder)).map((folder) => realpathSync(folder));
  const wide = mounts.find(({ path }) => hidden.some((folder) => isInside(folder, path)));
  if (wide) {
    const message = `On macOS a grant may not hold Mortise's home, and ${wide.path} does. Grant a narrower folder.`;
    throw toolError("backend", message);
  }
  return mounts.filter(({ path }) => !hidden.some((folder) => isInside(path, folder)));
}
