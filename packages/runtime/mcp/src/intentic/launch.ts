import type { Socket } from "node:net";
import type { Log } from "@mortise/adapters";
import type { Child, ChildCommand } from "../processes/child.js";
import type { Checkout } from "./checkout.js";

/** The port and headers with which to reach a child's MCP server. */
export interface Listening {
  readonly port: number;
  readonly headers: Readonly<Record<string, string>>;
}

/** Connects to a port on the loopback of a child, which has its own if it is confined. */
export type Connect = (port: number) => Promise<Socket>;

/** One start of the program that serves an extension's tools. */
export interface Launch {
  readonly command: ChildCommand;
  /** The paths outside its package that the command must be able to read. */
  readonly needs: readonly string[];
  /** The host's servers that the child expects on loopback, by port. */
  readonly services: ReadonlyMap<number, (socket: Socket) => void>;
  /** Describes a start that timed out, as in "did not listen". */
  readonly timeoutReason: string;
  /** Resolves once the child accepts requests. `signal` aborts if it times out or exits. */
  ready(child: Child, connect: Connect, signal: AbortSignal): Promise<Listening>;
  /** Releases the resources that were set up for the child. */
  release?(): void;
}

export interface LaunchContext {
  readonly checkout: Checkout;
  readonly workspace: string;
  readonly log: Log;
}
