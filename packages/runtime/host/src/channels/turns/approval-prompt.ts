import type { Attention } from "@mortise/adapters";
import type { StoredGate } from "@mortise/store/internal";
import { previewInput, printable } from "@mortise/surfaces";
import type { CallApproval } from "../../approvals/call-approval.js";
import { KIB } from "../../base/text.js";

const MAX_BODY_BYTES = 3 * KIB;

/**
 * The prompt for a call. Undefined if a chat message cannot show every field of its input. `isPublic`
 * says that other people can read the prompt.
 */
export function approvalPrompt(approval: CallApproval, isPublic: boolean): Attention | undefined {
  const { input, offersAlways, reason, alwaysMeans } = approval;
  const headline = approvalHeadline(approval, isPublic);
  // The reason quotes the input, so it goes in the body, which a channel never reads as Markdown.
  const why = [reason, alwaysMeans].filter(Boolean).join(" ");
  const shown = previewInput(input, MAX_BODY_BYTES - Buffer.byteLength(why))?.text;
  if (shown === undefined) return undefined;
  const body = why === "" ? shown : `${why}\n\n${shown}`;
  return { kind: "approval", headline, body, offersAlways };
}

/** In public, an account's label is hidden, because it may be personal, such as an email address. */
export function approvalHeadline({ tool, accounts }: CallApproval, isPublic: boolean): string {
  const named = accounts.map((account) => {
    const [vendor, label] = account.split("/");
    return isPublic && label !== "default" ? `your ${vendor} account` : printable(account);
  });
  return `May I run ${tool}${named.length > 0 ? ` as ${named.join(" and ")}` : ""}?`;
}

/** The notice that replaces a prompt whose input cannot be shown. It does not offer to approve. */
export function withheldNotice({
  tool,
  ref,
  withheld,
}: Pick<StoredGate, "tool" | "ref" | "withheld">): string {
  const inbox = "review it in the console's inbox or with `mortise approvals`";
  const deny = `\`deny gate:${ref}\``;
  return withheld === "private"
    ? `\`${tool}\` needs your approval. Its input may hold private data, and others can read this chat. Answer \`show gate:${ref}\` to see it here anyway, or ${inbox}. To refuse, answer ${deny}.`
    : `\`${tool}\` needs your approval, but its input has more fields than I can show here. You can ${inbox}. Or answer ${deny}, and ask for less at a time.`;
}
