/** How far a call has come. */
export interface Progress {
  /** Grows with each report. */
  readonly progress: number;
  readonly total?: number;
  readonly message?: string;
}

/** Tells the caller how far a call has come, and starts the call's deadline afresh. */
export type ReportProgress = (progress: Progress) => void;
