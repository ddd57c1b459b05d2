import type { CallApproval } from "@mortise/host";
import { printable, printableJson } from "@mortise/surfaces";

const MAX_SHOWN = 8_000;

/** What the user decides on. The model wrote the input, so it comes last and cannot pose as ours. */
export function approvalText({ tool, accounts, input }: CallApproval): string {
  // Indented, it is a code block to a client that renders Markdown.
  const whole = printableJson(input, 2);
  const shown = whole.slice(0, MAX_SHOWN).replace(/\p{Cs}$/u, "");
  const hidden = whole.length - shown.length;
  return [
    `Allow ${printable(tool)} to run?`,
    accounts.length > 0 && `It uses your account: ${printable(accounts.join(", "))}`,
    hidden > 0
      ? `The last ${hidden} characters of its input are NOT SHOWN. To read them, dismiss this and run "mortise approvals". It begins:`
      : "Its input:",
    shown.replace(/^/gm, "    "),
  ]
    .filter(Boolean)
    .join("\n\n");
}
