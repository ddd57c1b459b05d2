import type { OutboundFile } from "../file.js";
import type { ReplyActivity } from "./activity.js";
import type { Attention } from "./attention.js";

/** The stage of a reply. `completed`, `failed` and `cancelled` are final. */
export type ReplyPhase =
  "preparing" | "thinking" | "working" | "waiting_for_input" | "completed" | "failed" | "cancelled";

/** A temporary message about what the agent is doing. */
export interface ReplyStatus {
  /** The status to show. Not blank, and at most 2 KiB. */
  readonly text: string;
  /** What it is about, for a sink that shows these differently. */
  readonly kind?: "planning" | "waiting" | "retrying" | "context";
}

/** What the model has said in one of its calls. */
export interface ModelText {
  /** Counts the model's calls in this turn, from 1. */
  readonly call: number;
  /** The text, in Markdown. */
  readonly text: string;
}

/**
 * The whole answer so far, at most 128 KiB. It does not always extend the previous revision: it
 * restarts with each model call, and the final text replaces the streamed text.
 */
export interface ReplyAnswer extends ModelText {
  /** Whether the text will not change again. */
  readonly finalized: boolean;
  /** Whether the text was cut at the size limit. */
  readonly truncated: boolean;
}

/** How the turn ended. `summary` is for the user: not blank, and at most 2 KiB. */
export type ReplyEnding =
  | { readonly kind: "completed" }
  | { readonly kind: "failed"; readonly summary: string }
  | { readonly kind: "cancelled" };

/**
 * The current state of a reply, which only the host edits. Its text has no control characters
 * except line feed, carriage return and tab. It never holds raw reasoning, arguments or results.
 */
export interface ReplyDocument {
  /** How far the reply has come. */
  readonly phase: ReplyPhase;
  /** What to show while the user waits. */
  readonly status?: ReplyStatus;
  /** The answer so far. Its text is empty until the model writes some. */
  readonly answer: ReplyAnswer;
  /** What the model said in its earlier calls: at most 32, of 8 KiB each. */
  readonly narration: readonly ModelText[];
  /** Reasoning summaries: at most 128, of 8 KiB each. Empty for a shared audience. */
  readonly reasoning: readonly string[];
  /** Whether the last item of `reasoning` is still growing. */
  readonly reasoningOpen: boolean;
  /** The agent's steps, at most 256. */
  readonly activities: readonly ReplyActivity[];
  /** Whether some activities were left out because of that limit. */
  readonly activitiesTruncated: boolean;
  /** The prompt that is waiting for an answer. It is cleared when the turn ends. */
  readonly attention?: Attention;
  /** The reply's files, at most 16. Their bytes come with the terminal revision. */
  readonly attachments: readonly Omit<OutboundFile, "bytes">[];
  /**
   * True once the agent has read outside content, which may have told it to put private data in a
   * link. The chat service must then not fetch a link or an image in this reply by itself.
   */
  readonly exposed?: boolean;
  /** How the turn ended. Once set, it does not change. */
  readonly ending?: ReplyEnding;
}
