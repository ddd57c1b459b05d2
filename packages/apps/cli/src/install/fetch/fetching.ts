import { MortiseError, printable } from "@mortise/surfaces";

export interface Progress {
  /** What is being fetched, without any password. */
  readonly what: string;
  readonly bytes: number;
  readonly total?: number;
}

export interface FetchOptions {
  /** What a tarball must hash to, as `npm pack` prints it. */
  readonly integrity?: string;
  readonly onProgress?: (progress: Progress) => void;
  /** Whether git may ask for a password at the terminal. */
  readonly canPrompt?: boolean;
}

export interface Fetched {
  readonly tarball: Uint8Array;
  /** The same for every version, so that an upgrade is not taken for a change of source. */
  readonly from: string;
}

export function fetchFailed(message: string, cause?: unknown): MortiseError {
  return new MortiseError("fetch_failed", printable(message), { cause });
}

/** A URL as it may be shown and stored. An SSH user's name is no secret, and tells hosts apart. */
export function withoutLogin(url: string): string {
  return url.replace(/^(https?:\/\/)[^/]*@/i, "$1").replace(/^(\w+:\/\/[^/:@]*):[^/]*@/, "$1@");
}
