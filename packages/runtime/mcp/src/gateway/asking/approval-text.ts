import type { CallApproval } from "@mortise/host";
import { printable } from "@mortise/surfaces";

const MAX_SHOWN = 8_000;
// JSON has escaped every line break but those between its own lines.
const UNSEEN = /(?!\n)[\p{C}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;

/** What the user decides on. The model wrote the input, so it comes last and cannot pose as ours. */
export function approvalText({ tool, accounts, input }: CallApproval): string {
  // Indented, it is a code block to a client that renders Markdown.
  const whole = JSON.stringify(input, undefined, 2).replace(UNSEEN, escape);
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

/** Spelt out and not dropped, since the tool does get it. */
function escape(character: string): string {
  const units = character.split("").map((unit) => unit.charCodeAt(0).toString(16));
  return units.map((hex) => `\\u${hex.padStart(4, "0")}`).join("");
}
