import type { Readable, Writable } from "node:stream";

export type Input = Readable & { readonly isTTY?: boolean };
export type Output = Writable & {
  readonly isTTY?: boolean;
  readonly columns?: number;
  readonly fd?: number;
};

/** What the command takes from its process, apart from the environment. */
export interface Io {
  readonly stdin: Input;
  readonly stdout: Output;
  readonly stderr: Output;
  /** What the user types to run this program, for the commands that it suggests. */
  readonly program: string;
  /** Takes over Ctrl-C and SIGTERM. Until a command asks for this, they end the process. */
  interrupted(): AbortSignal;
  /** Ends the process with the command, whatever the user's own code has left open. */
  exitAtEnd(): void;
  /** Says how to tell of an error that nothing caught, before the process ends for it. */
  onCrash?(report: (error: unknown) => void): void;
  /** Does its best. The caller shows the URL as well. */
  openBrowser(url: string): void;
}
