import type { BatchFragment } from "./fragment.js";
import type { InboundMessage } from "./message.js";

/** What one event of the vendor's holds for the agent, whether by webhook or by listener. */
export type Arrival =
  /** Admitted in order. One that is past a limit drops only itself. */
  | { readonly kind: "messages"; readonly messages: readonly InboundMessage[] }
  | { readonly kind: "fragment"; readonly fragment: BatchFragment }
  /** Nothing: an edit, the bot's own echo, or an event of a sort that the adapter does not know. */
  | { readonly kind: "ignore" };
