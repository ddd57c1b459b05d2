import type { SendFailure } from "../failure.js";

/** What came of one part. `messageRef` is the vendor's id for what was sent, if it gave one. */
export type PartOutcome = { readonly kind: "sent"; readonly messageRef?: string } | SendFailure;

/** An adapter's answer to one envelope. */
export interface DeliveryReport {
  /**
   * In order, one for each part that was tried, or for each piece of a part that was split. With
   * none, the host cannot tell what arrived and marks the delivery unknown.
   */
  readonly outcomes: readonly PartOutcome[];
  /** The ids of enrollments that the vendor says are gone, for the host to delete. */
  readonly prune?: readonly string[];
}
