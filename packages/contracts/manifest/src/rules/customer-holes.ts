import type { VendorId } from "@mortise/surfaces";
import type { Source } from "../dialects/native/manifest.js";
import type { SourceTool } from "../dialects/native/tool.js";
import { NEEDS_NATIVE } from "../dialects/versions.js";
import type { KeyPath } from "../issues/key-path.js";
import type { Report } from "../issues/report.js";
import { didYouMean, quote } from "../issues/wording.js";
import type { AuthRecipe } from "../schema/auth.js";
import type { Injection } from "../schema/injection.js";
import { attempt } from "../shape/unreadable.js";
import { customerHolesOf } from "../templates/customer.js";
import { requireAdminField } from "./admin.js";
import type { SourceContext } from "./context.js";

/** The vendors whose accounts are at hand, or else the reason why no account is. */
export type Accounts = (() => readonly VendorId[]) | string;

export function recipeOf({ auth }: Source, vendor: VendorId): AuthRecipe | undefined {
  return Object.hasOwn(auth, vendor) ? auth[vendor] : undefined;
}

export function vendorsOf(owner: {
  readonly credentials: readonly Pick<SourceTool["credentials"][number], "vendor">[];
}): VendorId[] {
  return [...new Set(owner.credentials.map(({ vendor }) => vendor))];
}

/** In IronClaw's dialects such a hole is plain text, so it is refused, never silently filled. */
export function refuseCustomerHoles(text: string, path: KeyPath, report: Report): void {
  if (customerHolesOf(text).length === 0) return;
  report.error("needs_native", path, `A per-customer value ${NEEDS_NATIVE}`);
}

/** Checks that each `{config.x}` and `{account.x}` names a value that exists and is no secret. */
export function checkCustomerHoles(
  text: string,
  path: KeyPath,
  accounts: Accounts,
  context: SourceContext,
): void {
  if (!context.isNative) return refuseCustomerHoles(text, path, context.report);
  for (const { source, name } of customerHolesOf(text)) {
    attempt(() => {
      if (source === "config") requireAdminField(name, "public", path, context);
      else checkAccountValue(name, path, accounts, context);
    });
  }
}

export function checkUserName(
  injection: Injection | undefined,
  path: KeyPath,
  accounts: Accounts,
  context: SourceContext,
): void {
  if (injection?.type !== "basic") return;
  checkCustomerHoles(injection.username, [...path, "username"], accounts, context);
}

function checkAccountValue(
  name: string,
  path: KeyPath,
  accounts: Accounts,
  { source, report }: SourceContext,
): void {
  const refuse = (why: string): void =>
    report.error("unknown_account_value", path, `${quote(`{account.${name}}`)} ${why}`);
  if (typeof accounts === "string") return refuse(`cannot stand here: ${accounts}`);
  const offered = accounts().flatMap((vendor) => publicValuesOf(recipeOf(source, vendor)));
  const matches = offered.filter((value) => value === name).length;
  if (matches > 1) refuse("could come from several accounts. Give the values different names.");
  if (matches > 0) return;
  const advice =
    didYouMean(name, offered) ||
    " Give the credential's recipe a field with secret = false, or an identity claim, of that name.";
  refuse(`is not a public value of the account used here.${advice}`);
}

function publicValuesOf(recipe: AuthRecipe | undefined): string[] {
  if (recipe?.method === "oauth2_code") {
    return Object.keys(recipe.identity ?? {}).filter((key) => key !== "endpoint");
  }
  const fields = recipe?.method === "api_key" ? recipe.fields : [];
  return [...new Set(fields.filter(({ secret }) => !secret).map(({ handle }) => handle))];
}
