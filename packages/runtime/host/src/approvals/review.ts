import type { ManifestIssue } from "@mortise/manifest";
import type { PowersDiff, SummarySection } from "@mortise/powers";

/** All that the owner needs in order to approve a package. Its text is safe to print. */
export interface Review {
  /** The extension's id. */
  readonly id: string;
  /** Its display name. */
  readonly name: string;
  /** The version under review. */
  readonly version: string;
  /** What its author says that it does. */
  readonly description: string;
  /** Where it comes from. */
  readonly source: string;
  /** A hash of all its files. Consent is given for this digest only. */
  readonly digest: string;
  /** The version that it would replace. */
  readonly replaces: string | undefined;
  /** All that it can do, riskiest first. */
  readonly summary: readonly SummarySection[];
  /** How its powers differ from the installed version's. On a first install, all are additions. */
  readonly diff: PowersDiff;
  /** Warnings about an upgrade's new powers that the diff does not include. Empty unless it widens. */
  readonly consequences: readonly string[];
  /** What installing it deletes. This is empty unless a package replaces a bundle, or the reverse. */
  readonly deletes: readonly Loss[];
  /** The vendors and admin groups that other extensions name too. */
  readonly overlaps: readonly Overlap[];
  /** Problems that do not stop the install: manifest warnings, and `no_loader` if this host lacks one. */
  readonly warnings: readonly ManifestIssue[];
}

/** A vendor or an admin group that a package has in common with other extensions. */
export interface Overlap {
  /** The id of the vendor or the group, as `share` takes it. */
  readonly name: string;
  /** The ids of the others that name it. */
  readonly extensions: readonly string[];
  /** Whether the package gets their accounts or values. If not, it keeps its own. */
  readonly shared: boolean;
}

/** One kind of data that is deleted for good if the owner goes ahead. */
export interface Loss {
  /** `state` is what the extension stored, such as notes. `messages` are those not yet answered. */
  readonly kind:
    | "state"
    | "files"
    | "accounts"
    | "history"
    | "pairings"
    | "enrollments"
    | "messages"
    | "replies"
    | "approvals";
  /** How many items of that kind. It is never zero. */
  readonly count: number;
  /** How many users they belong to. */
  readonly users: number;
  /** This loss in words, such as "12 stored items of 3 users". */
  readonly description: string;
}
