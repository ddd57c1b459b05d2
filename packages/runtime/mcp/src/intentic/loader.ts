import { resolve } from "node:path";
import {
  contributionsOf,
  toolServersOf,
  type ToolServer as DeclaredServer,
} from "@mortise/contributions";
import type { CardInstance, Loader, ToolServer } from "@mortise/host";
import { findSandbox } from "@mortise/manifest/internal";
import { sessionOver } from "../client/session.js";
import { childLink } from "./link.js";
import type { ServerSetup } from "./run.js";

/** Options for `intenticLoader`. */
export interface IntenticLoaderOptions {
  /**
   * The folder that extensions are given as their workspace, which they may change. By
   * default, each child process gets an empty folder that is deleted when it exits.
   */
  readonly workspace?: string;
}

/** Serves the tools of installed intentic extensions. Their code runs in child processes. */
export function intenticLoader(options: IntenticLoaderOptions = {}): Loader {
  const { workspace } = options;
  return {
    accepts: (manifest) => contributionsOf(manifest) !== undefined,
    async assertCanRun(manifest) {
      if (!findSandbox(manifest) || toolServersOf(manifest).length === 0) return;
      const { assertConfinable } = await import("../confinement/confine.js");
      await assertConfinable(manifest.id, { listens: true });
    },
    async load(pkg) {
      const { manifest } = pkg;
      const declared = toolServersOf(manifest);
      if (declared.length === 0) return { declare: () => [] };
      const shared = {
        extension: manifest.id,
        files: await pkg.files(),
        bundle: contributionsOf(manifest)?.server,
        grants: findSandbox(manifest),
        workspace: workspace && resolve(workspace),
      };

      let known = new Map<string, ToolServer>();
      const serverAt = (instance: Instance): [string, ToolServer] => {
        const key = JSON.stringify(instance);
        // Reuse the same object so that the host keeps its sessions, and other cards do not
        // restart.
        return [key, known.get(key) ?? declareServer({ ...shared, ...instance })];
      };
      return {
        declare(cards) {
          known = new Map(declared.flatMap((server) => listInstances(server, cards)).map(serverAt));
          return [...known.values()];
        },
      };
    },
  };
}

function declareServer(setup: ServerSetup): ToolServer {
  const namespace = setup.card ? `${setup.extension}.${setup.card.id}` : setup.extension;
  const name = `The server of ${namespace}`;
  return { namespace, open: (ports) => sessionOver(childLink(name, setup, ports)) };
}

type Instance = Pick<ServerSetup, "serving" | "card">;

function listInstances(serving: DeclaredServer, cards: readonly CardInstance[]): Instance[] {
  if (serving.perCard === undefined) return [{ serving, card: undefined }];
  return cards
    .filter(({ card }) => card === serving.perCard)
    .map(({ card, name, values }) => ({
      serving,
      card: { id: name, config: { ...values, provider: card } },
    }));
}
