import { randomBytes } from "node:crypto";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { INTENTIC_API_VERSION } from "@mortise/contributions/internal";
import { unlessAborted } from "@mortise/surfaces/internal/abort";
import { findCode } from "../confinement/propose.js";
import { logLines, toJsonLine } from "../processes/lines.js";
import type { BackendSettings } from "./backend/settings.js";
import { inside } from "./checkout.js";
import type { Launch, LaunchContext } from "./launch.js";

// Node can run only the built file. This path finds it from both `src` and `dist`.
const MAIN = new URL("../../dist/intentic/backend/main.js", import.meta.url);

/** Runs a server bundle in a Node process of its own. */
export function launchBackend(
  backend: Pick<BackendSettings, "extensionId" | "bundle" | "servedBy">,
  { checkout, workspace, log }: LaunchContext,
): Launch {
  const token = randomBytes(32).toString("hex");
  const settings: BackendSettings = {
    ...backend,
    bundle: inside(checkout.folder, backend.bundle),
    apiVersion: INTENTIC_API_VERSION,
    extensionDir: checkout.folder,
    workspaceRoot: workspace,
    token,
  };
  return {
    command: {
      command: process.execPath,
      args: [fileURLToPath(MAIN)],
      env: {},
      cwd: checkout.folder,
    },
    needs: listOwnCode(),
    services: new Map(),
    timeoutReason: "did not finish activateServer",
    ready(child, _connect, signal) {
      const announced = new Promise<number>((resolve) =>
        logLines(child.stdout, log, (line) => {
          const isAnnouncement = line.startsWith(`${token} `);
          if (isAnnouncement) resolve(Number(line.slice(token.length)));
          return isAnnouncement;
        }),
      );
      child.stdin.write(toJsonLine(JSON.stringify(settings)));
      const headers = { authorization: token };
      return unlessAborted(signal, announced).then((port) => ({ port, headers }));
    },
  };
}

/** The backend's program and the packages that it imports, wherever a package manager has put them. */
function listOwnCode(): string[] {
  const require = createRequire(MAIN);
  const imported = ["@hono/node-server", "@mortise/surfaces"].map((name) => require.resolve(name));
  return [fileURLToPath(MAIN), ...imported].map(findCode);
}
