import type { KeyPath, Position } from "@mortise/manifest/internal";

/** An issue before it is located and worded for display. */
export interface Finding {
  readonly severity: "error" | "warning";
  readonly code: string;
  readonly path: KeyPath;
  readonly message: string;
  /** Defaults to the position of `path`. */
  readonly position?: Position;
}
