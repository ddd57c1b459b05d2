import type { Store } from "@mortise/store/internal";
import { MortiseError } from "@mortise/surfaces";
import { errorMessage } from "@mortise/surfaces/internal/errors";
import { truncate } from "@mortise/surfaces/internal/text";
import type { AccountNeeded } from "../accounts/credentials.js";
import type { AccountService } from "../accounts/service.js";
import type { CallApproval } from "../approvals/call-approval.js";
import type { Logger } from "../base/logger.js";
import { howToConnect } from "../base/next-steps.js";
import type { Redactor } from "../network/secrets/redactor.js";
import type { CallFailure, CallRequest } from "./call.js";

const MAX_MESSAGE_LENGTH = 4_000;

export function failed(code: string, message: string): CallFailure {
  return { ok: false, error: { code, message } };
}

/** Turns what a call threw into its result. An unexpected error is logged with its stack. */
export function toFailure(error: unknown, redactor: Redactor, logger: Logger): CallFailure {
  const isKnown = MortiseError.is(error);
  const fault = isKnown ? error.code === "tool_failed" && error.cause : error;
  if (fault instanceof Error) logger.error({}, redactor.text(fault.stack ?? fault.message));
  const message = truncate(redactor.text(errorMessage(error)), MAX_MESSAGE_LENGTH);
  return failed(isKnown ? error.code : "internal_error", message);
}

export function approvalRequired(approval: CallApproval): CallFailure {
  const why = approval.reason === undefined ? "" : ` ${approval.reason}`;
  const message = `${approval.tool} has not run: it needs the user's approval.${why} Once they have given it, make the same call again.`;
  return { ...failed("approval_required", message), approval };
}

export async function accountRequired(
  { store, accounts }: { readonly store: Store; readonly accounts: AccountService },
  { user, local = false }: CallRequest,
  { vendor, label, message: reason }: AccountNeeded,
): Promise<CallFailure> {
  if (!accounts.canLink) {
    // Without the label, the suggested command would replace the user's default account.
    const hasAccounts = (await store.accounts.of(user)).some((one) => one.vendor === vendor.id);
    const advice = howToConnect(vendor.id, hasAccounts ? label : undefined);
    return failed("auth_required", `${reason} ${advice}`);
  }
  const link = await accounts.link({ user, vendor, label, local });
  const code = link.needsCode
    ? " Connecting ends with a code, which the user must send back here."
    : "";
  const message = `${reason}${code} Ask the user to open this private link, then call again: ${link.url}`;
  return { ...failed("auth_required", message), link };
}
