import type { Socket } from "node:net";
import type { ServerProxy } from "@mortise/host";
import type { ChildCommand } from "../processes/child.js";
import type { Mount } from "./mounts.js";

/** Some servers keep their data beside their code, so each user has a copy of the server's package. */
interface OwnCopy extends Mount {
  /** The package's path within the fetched code. */
  readonly within: string;
}

/** One process's sandbox, in terms that hold on every platform. */
export interface SandboxPlan extends ChildCommand {
  readonly mounts: readonly Mount[];
  readonly hidden: readonly string[];
  /** Files inside the mounts that it must not open. */
  readonly covered?: readonly string[];
  /** Its private home. */
  readonly home: string;
  /** A hidden folder in which to keep its settings and sockets while it runs. */
  readonly runFolder: string;
  /** The folder of fetched code. */
  readonly code?: Mount | undefined;
  /** A package within `code` that it gets a private copy of, in this folder. */
  readonly ownCopy?: OwnCopy | undefined;
  readonly network: readonly string[];
  readonly proxy: ServerProxy;
  /** For a program that listens on a port: the host's servers to offer on its loopback, by port. */
  readonly services?: ReadonlyMap<number, (socket: Socket) => void> | undefined;
}

/** The command that runs a program in its sandbox. */
export interface Confined extends ChildCommand {
  /** Connects to a port on the sandbox's loopback. It works only if the plan has `services`. */
  readonly connect?: (port: number) => Promise<Socket>;
}

/** How one operating system confines a process. */
export interface Platform {
  /** Rejects, with the fix, if this machine has no sandbox. `listens` says that the program serves on a port. */
  assertAvailable(listens: boolean): Promise<void>;
  /** The path that a folder of fetched code has inside the sandbox. */
  placeCode(folder: string): string;
  /** `files` is an empty folder for this process, which it may read. */
  wrap(plan: SandboxPlan, files: string): Promise<Confined>;
}
