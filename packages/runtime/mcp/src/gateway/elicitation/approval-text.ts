import type { CallApproval } from "@mortise/host";
import { previewInput, printable } from "@mortise/surfaces";

const MAX_INPUT_BYTES = 8_000;

/**
 * Builds the approval prompt, or returns undefined if it cannot show every field. The input comes
 * last, so that the model cannot use it to imitate our text.
 */
export function approvalText(approval: CallApproval): string | undefined {
  const { tool, accounts, input, reason } = approval;
  const preview = previewInput(input, MAX_INPUT_BYTES);
  if (!preview) return undefined;
  return [
    `Allow ${printable(tool)} to run?`,
    accounts.length > 0 && `It uses your account: ${printable(accounts.join(", "))}`,
    // The reason quotes the input, so it is indented like the input.
    reason && `Why it asks:\n\n    ${printable(reason)}`,
    preview.isShortened
      ? 'Its input, with long values shortened. To see them in full, dismiss this and run "mortise approvals".'
      : "Its input:",
    // The indent makes this a code block in clients that render Markdown.
    preview.text.replace(/^/gm, "    "),
  ]
    .filter(Boolean)
    .join("\n\n");
}
