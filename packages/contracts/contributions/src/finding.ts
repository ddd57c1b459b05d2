/** The keys and list indexes that lead from the top of a manifest to a value. */
export type KeyPath = readonly (string | number)[];

/** A place in a file, counted from 1. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** An issue before it is located and worded for display. */
export interface Finding {
  readonly severity: "error" | "warning";
  readonly code: string;
  readonly path: KeyPath;
  readonly message: string;
  /** Defaults to the position of `path`. */
  readonly position?: Position;
}
