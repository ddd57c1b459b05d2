import type { HostFileIssue } from "@mortise/policy";
import type { Loss, Review } from "../../approvals/review.js";

/** One thing that applying a file would do. */
export interface PlannedChange {
  /** Whether it adds, changes or removes something. */
  readonly change: "add" | "change" | "remove";
  /** What it does, in words that are safe to print. */
  readonly sentence: string;
  /** The powers that applying the file approves, if this installs or upgrades a package. */
  readonly review?: Review;
  /** What this deletes for good, if it removes an extension. */
  readonly deletes?: readonly Loss[];
}

export interface Step extends PlannedChange {
  /** Absent if an earlier step does this too. */
  readonly run?: () => Promise<unknown>;
}

/** What the parts of a plan add to as they read a file. */
export interface Draft {
  readonly steps: Step[];
  readonly issues: HostFileIssue[];
}
