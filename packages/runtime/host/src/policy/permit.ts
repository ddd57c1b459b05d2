import * as z from "zod";
import type { Setting } from "@mortise/policy";
import { SETTINGS } from "@mortise/policy/internal";
import type { Transaction } from "@mortise/store/internal";
import { MortiseError } from "@mortise/surfaces";
import { settleWaitingCalls } from "../approvals/decide-call.js";
import { record } from "../audit/record.js";
import { text, type Fields } from "../base/arguments.js";
import { assertUser } from "../base/user.js";
import type { Registry } from "../registry/registry.js";
import { findTool } from "../registry/tools/find.js";
import { decideForTool, type Permission } from "./permission.js";
import { getRulebook } from "./rules/rulebook.js";

/** `default` removes a setting or a rule. */
export const settingField = z.custom<Setting | "default">(
  (value) => typeof value === "string",
  "a string",
);

export const permitFields = { user: text, tool: text, permission: settingField };

/** Stores a user's own setting for a tool, and answers the calls that were waiting for it. */
export async function permit(
  registry: Registry,
  { user, tool: id, permission }: Fields<typeof permitFields>,
): Promise<void> {
  assertUser(user);
  assertSetting(permission);
  const snapshot = await registry.current();
  const active = findTool(snapshot, { user, tool: id });
  if (permission !== "default") {
    const rules = getRulebook(snapshot).forUser(user)(active.tool);
    assertTakesEffect(id, permission, decideForTool(active.tool, permission, rules));
  }
  await registry.changePermissions(async (transaction, installed) => {
    if (!installed.some(({ digest }) => digest === active.extension.digest)) {
      throw new MortiseError("changed_meanwhile", `${id} has just changed. Try again.`);
    }
    await storeSetting(transaction, { user, tool: id, extension: active.extension.id, permission });
  });
}

export async function storeSetting(
  transaction: Transaction,
  setting: Fields<typeof permitFields> & { readonly extension: string },
): Promise<void> {
  const { user, tool, extension, permission } = setting;
  if (permission === "default") await transaction.permissions.unset(user, tool);
  else {
    await transaction.permissions.set(user, extension, tool, permission);
    await settleWaitingCalls(transaction, { user, tool, permission });
  }
  await record(transaction, { user, action: "permit", subject: tool, detail: { permission } });
}

export function assertSetting(permission: string): void {
  if ([...SETTINGS, "default"].includes(permission)) return;
  const message = 'A permission is "allow", "trust", "ask", "deny" or "default".';
  throw new MortiseError("invalid_permission", message);
}

function assertTakesEffect(id: string, wanted: Setting, { decision, rule }: Permission): void {
  const source = rule === undefined ? "The manifest" : `The rule "${rule}"`;
  if (decision === "deny" && wanted !== "deny") {
    throw new MortiseError("tool_denied", `${source} turns ${id} off, and no setting turns it on.`);
  }
  if (decision === "ask_always" && wanted !== "ask") {
    const because = rule === undefined ? "" : ` by the rule "${rule}"`;
    const message = `${id} asks every time${because}, and no setting changes that.`;
    throw new MortiseError("always_asks", message);
  }
}
