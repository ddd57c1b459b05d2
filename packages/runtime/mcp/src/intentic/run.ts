import type { Serving } from "@mortise/contributions";
import type { ServerPorts } from "@mortise/host";
import type { Sandbox } from "@mortise/manifest";
import type { Confined } from "../confinement/plan.js";
import type { Card } from "./card.js";
import { checkOut, type Files } from "./checkout.js";
import type { Launch, LaunchContext } from "./launch.js";
import { launchBackend } from "./launch-backend.js";
import { launchProcess } from "./launch-process.js";

/** Everything needed to start one of an extension's tool servers. */
export interface ServerSetup {
  readonly extension: string;
  readonly files: Files;
  /** The manifest's `server`. */
  readonly bundle: string | undefined;
  readonly workspace: string | undefined;
  /** Undefined if the owner has approved it as unconfined. */
  readonly grants: Sandbox | undefined;
  readonly serving: Serving;
  readonly card: Card | undefined;
}

export interface Run {
  readonly launch: Launch;
  readonly command: Confined;
  /** Releases everything that was set up. It is safe to call twice, and never rejects. */
  end(): Promise<void>;
}

/** Copies the package for each start, so that only the approved files ever run. */
export async function prepareRun(
  setup: ServerSetup,
  ports: ServerPorts,
  signal: AbortSignal,
): Promise<Run> {
  const { log } = ports;
  const { serving, extension: extensionId, bundle = "" } = setup;
  const checkout = await checkOut(setup.files);
  const context = { checkout, workspace: setup.workspace ?? checkout.scratch, log };
  let launch: Launch | undefined;
  let ended: Promise<void> | undefined;
  const end = async (): Promise<void> => {
    launch?.release?.();
    await checkout.remove().catch((error: unknown) => log("warn", String(error)));
  };
  try {
    launch =
      serving.servedBy === "process"
        ? await launchProcess(serving.process, context)
        : launchBackend({ extensionId, bundle, servedBy: serving.servedBy }, context);
    const command = await confineLaunch(launch, setup, { ...context, ports, signal });
    return { launch, command, end: () => (ended ??= end()) };
  } catch (error) {
    await end();
    throw error;
  }
}

async function confineLaunch(
  { command, needs, services }: Launch,
  { grants, workspace: shared }: ServerSetup,
  context: LaunchContext & { readonly ports: ServerPorts; readonly signal: AbortSignal },
): Promise<Confined> {
  if (!grants) return command;
  const { checkout, workspace, ports } = context;
  const mounts = [
    ...needs.map((path) => ({ path, isWritable: false })),
    { path: checkout.folder, isWritable: true },
    { path: workspace, isWritable: shared === undefined || !ports.sandbox?.readOnly },
  ];
  const { confine } = await import("../confinement/confine.js");
  return confine(command, { ...context, grants, mounts, services });
}
