import type { Log } from "@mortise/adapters";
import type { Serving } from "@mortise/contributions";
import type { Card } from "./card.js";
import { checkOut, type Files } from "./checkout.js";
import type { Launch } from "./launch.js";
import { launchBackend } from "./launch-backend.js";
import { launchProcess } from "./launch-process.js";

/** All that it takes to start one of an extension's tool servers. */
export interface Site {
  readonly extension: string;
  readonly files: Files;
  /** The manifest's `server`. */
  readonly bundle: string | undefined;
  readonly workspace: string | undefined;
  readonly serving: Serving;
  readonly card: Card | undefined;
}

export interface Run {
  readonly launch: Launch;
  /** Removes all that was set up. It may be called again, and never rejects. */
  end(): Promise<void>;
}

/** Each start gets a new copy of the package, so that what runs is always what was approved. */
export async function prepareRun(site: Site, log: Log): Promise<Run> {
  const { serving, extension: extensionId, bundle = "" } = site;
  const checkout = await checkOut(site.files);
  const surroundings = { checkout, workspace: site.workspace ?? checkout.scratch, log };
  try {
    const launch =
      serving.servedBy === "process"
        ? await launchProcess(serving.process, surroundings)
        : launchBackend({ extensionId, bundle, servedBy: serving.servedBy }, surroundings);
    let ended: Promise<void> | undefined;
    const end = async (): Promise<void> => {
      launch.release?.();
      await checkout.remove().catch((error: unknown) => log("warn", String(error)));
    };
    return { launch, end: () => (ended ??= end()) };
  } catch (error) {
    await checkout.remove();
    throw error;
  }
}
