import { mkdir, mkdtemp, realpath, rm } from "node:fs/promises";
import { join } from "node:path";
import { toolError } from "@mortise/adapters";
import { errorMessage } from "@mortise/surfaces/internal/errors";
import { bubblewrap } from "./bubblewrap.js";
import type { Confined, Platform, SandboxPlan } from "./plan.js";
import { findProgram } from "./program.js";
import { seatbelt } from "./seatbelt.js";

export function findPlatform(): Platform {
  if (process.platform === "linux") return bubblewrap;
  if (process.platform === "darwin") return seatbelt;
  throw toolError("backend", "Only Linux and macOS have the sandbox.");
}

/** Tries a sandbox. Resolves to why programs cannot be confined here, or to nothing if they can. */
export async function checkSandbox({ listens = false } = {}): Promise<string | undefined> {
  try {
    await findPlatform().assertAvailable(listens);
    return undefined;
  } catch (error) {
    return errorMessage(error);
  }
}

/** Prepares a sandbox, and resolves to the command that runs the program in it. */
export async function prepareSandbox(plan: SandboxPlan): Promise<Confined> {
  const platform = findPlatform();
  await platform.assertAvailable(plan.services !== undefined);
  for (const folder of [plan.home, plan.runFolder]) {
    await mkdir(folder, { recursive: true, mode: 0o700 });
  }
  const files = await realpath(await mkdtemp(join(plan.runFolder, "sandbox-")));
  const remove = (): Promise<void> => rm(files, { recursive: true, force: true });
  const node = findProgram(process.execPath).needs.map((path) => ({ path, isWritable: false }));
  try {
    const confined = await platform.wrap({ ...plan, mounts: [...node, ...plan.mounts] }, files);
    const release = async (): Promise<void> => {
      plan.proxy.close();
      await confined.release?.();
      await remove();
    };
    return { ...confined, name: plan.name, inheritsEnv: false, release };
  } catch (error) {
    await remove();
    throw error;
  }
}
