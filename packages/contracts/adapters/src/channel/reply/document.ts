import type { OutboundFile } from "../file.js";
import type { ReplyActivity } from "./activity.js";
import type { Attention } from "./attention.js";

/** How far a reply has come. The last three are final. */
export type ReplyPhase =
  "preparing" | "thinking" | "working" | "waiting_for_input" | "completed" | "failed" | "cancelled";

/** A passing word on what is happening. */
export interface ReplyStatus {
  /** Not blank, and at most 2 KiB. */
  readonly text: string;
  /** What it is about, for a sink that shows these differently. */
  readonly kind?: "planning" | "waiting" | "retrying" | "context";
}

/** What the model has said in one of its calls. */
export interface ModelText {
  /** Counts the model's calls in this turn, from 1. */
  readonly call: number;
  /** Markdown. */
  readonly text: string;
}

/**
 * The whole answer so far, at most 128 KiB. It need not extend what the sink last sent: it starts
 * again with each model call, and the final text replaces the streamed one.
 */
export interface ReplyAnswer extends ModelText {
  /** It will not change again. */
  readonly finalized: boolean;
  /** It was cut at the limit. */
  readonly truncated: boolean;
}

/** How the turn ended. `summary` is for the user: not blank, and at most 2 KiB. */
export type ReplyEnding =
  | { readonly kind: "completed" }
  | { readonly kind: "failed"; readonly summary: string }
  | { readonly kind: "cancelled" };

/**
 * A reply as it should look now. Only the host edits it. Its text has no control characters but
 * line feed, carriage return and tab, and raw reasoning, arguments and results have no place in it.
 */
export interface ReplyDocument {
  /** How far the reply has come. */
  readonly phase: ReplyPhase;
  /** What to show while the user waits. */
  readonly status?: ReplyStatus;
  /** Its text is empty until the model speaks. */
  readonly answer: ReplyAnswer;
  /** What the model said in its earlier calls: at most 32, of 8 KiB each. */
  readonly narration: readonly ModelText[];
  /** Summaries that may be shown: at most 128, of 8 KiB each. Empty for a shared audience. */
  readonly reasoning: readonly string[];
  /** The last of `reasoning` is still growing. */
  readonly reasoningOpen: boolean;
  /** At most 256. */
  readonly activities: readonly ReplyActivity[];
  /** There were more activities than fit. */
  readonly activitiesTruncated: boolean;
  /** Cleared when the turn ends. */
  readonly attention?: Attention;
  /** At most 16. Their bytes come with the terminal revision. */
  readonly attachments: readonly Omit<OutboundFile, "bytes">[];
  /** Set once, and final. */
  readonly ending?: ReplyEnding;
}
