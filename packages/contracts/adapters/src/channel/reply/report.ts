import type { SendFailure } from "../failure.js";

/** A sink's own note of what it has sent. The host stores it and does not read it. */
export interface ReplyCheckpoint {
  /** An integer that names the format of `data`. */
  readonly version: number;
  /** At most 16 KiB. */
  readonly data: string;
}

/** What came of one revision. */
export type ReplyOutcome =
  /** The vendor shows this revision. Report it only with proof. */
  | { readonly kind: "applied" }
  /** The user stopped the reply at the vendor, so the host cancels the turn. */
  | { readonly kind: "stopped_by_user" }
  | SendFailure;

/** What shows that a reply arrived. */
export interface ReplyEvidence {
  /** The vendor's ids for the messages: at most 32, of 256 bytes each. */
  readonly refs: readonly string[];
  /** The sink read them back from the vendor. */
  readonly readBack: boolean;
}

/** A sink's answer to one revision. */
export interface ReplyReport {
  readonly outcome: ReplyOutcome;
  /**
   * Saved with `applied`, `retryable` and `ambiguous`; if absent, the last one stays. After
   * `ambiguous` the host calls again only if there is one, so that the sink can read back.
   */
  readonly checkpoint?: ReplyCheckpoint;
  readonly evidence?: ReplyEvidence;
}
