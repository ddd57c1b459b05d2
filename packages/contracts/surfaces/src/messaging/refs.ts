import type { MessagingOperation } from "./operations.js";

/** The names of an operation's current schemas. A published schema never changes. */
export interface MessagingRefs {
  /** Such as `standard:messaging/whoami.input.v1`. */
  readonly inputRef: string;
  /** Such as `standard:messaging/whoami.output.v1`. */
  readonly outputRef: string;
}

/** The refs that a tool gets by binding this operation. No file stands behind them. */
export function messagingRefs(operation: MessagingOperation): MessagingRefs {
  const outputVersion = operation === "send_message" ? 2 : 1;
  return {
    inputRef: `standard:messaging/${operation}.input.v1`,
    outputRef: `standard:messaging/${operation}.output.v${outputVersion}`,
  };
}
