/** Something that is wrong or waiting. */
export interface Finding {
  /** An error keeps something from working, and someone can mend it. */
  readonly severity: "error" | "warning";
  readonly code: string;
  /** The extension, vendor, approval or home concerned. */
  readonly subject: string;
  readonly message: string;
  /** The command that mends it, if one does. */
  readonly fix: string | null;
}
