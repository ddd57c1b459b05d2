/** The outcomes of a call that waits for its user. */
export const WAITS: readonly string[] = ["approval_required", "auth_required", "pending"];

/** The outcomes of an action that the host, a rule or a user stopped, or that waits for a person. */
export const REFUSALS: readonly string[] = [
  ...WAITS,
  "address_denied",
  "approval_denied",
  "egress_denied",
  "input_too_large",
  "invalid_input",
  "mask_in_input",
  "parked",
  "request_too_large",
  "secret_in_input",
  "setup_needed",
  "tool_denied",
  "tool_unavailable",
  "unknown_tool",
];
