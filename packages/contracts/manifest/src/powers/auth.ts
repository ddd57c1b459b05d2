import { power, type Meaning, type SummaryLine } from "@mortise/powers";
import type { AdminConfiguration } from "../schema/admin.js";
import type { AuthRecipe, VendorAuth } from "../schema/auth.js";
import type { KeyRecipe } from "../schema/key-recipe.js";
import type { OAuthRecipe } from "../schema/oauth-recipe.js";
import { hostOfUrl, mightLeak, placementInWords, series } from "./words.js";

export const accountPower: Meaning = power(({ vendor, setup, recipe }: VendorAuth) => {
  const scopes = recipe?.method === "oauth2_code" ? recipe.scopes : setup.scopes;
  const noun = scopes.length > 1 ? "scopes" : "scope";
  const access = scopes.length > 0 ? `, with the ${noun} ${series(scopes)}` : "";
  const summary = [secretLine(`${signIn(vendor, recipe)}${access}`), ...exchanges(vendor, recipe)];
  return {
    key: `account:${vendor}`,
    sentence: summary.map(({ text }) => text).join("; "),
    subject: `your ${vendor} account`,
    group: "secrets",
    summary,
  };
});

function signIn(vendor: string, recipe: AuthRecipe | undefined): string {
  switch (recipe?.method) {
    case "oauth2_code":
      return `signs you in to ${vendor} at ${hostOfUrl(recipe.authorization_endpoint)}`;
    case "api_key":
      return `connects your ${vendor} account by asking you for ${series(recipe.fields.map(fieldInWords))}`;
    case "device_link":
      return `links a device to your ${vendor} account`;
    case undefined:
      return `uses your ${vendor} account`;
  }
}

function fieldInWords({ handle, secret }: KeyRecipe["fields"][number]): string {
  return secret ? handle : `${handle} (not kept secret)`;
}

function exchanges(vendor: string, recipe: AuthRecipe | undefined): SummaryLine[] {
  if (recipe?.method === "oauth2_code") return [secretLine(tokenExchange(vendor, recipe))];
  if (recipe?.method !== "api_key" || !recipe.validation) return [];
  const { url, inject } = recipe.validation;
  const text = `tests ${inject.handle} at ${hostOfUrl(url)} ${placementInWords(inject)}`;
  return [{ ...secretLine(text), caution: mightLeak(inject) }];
}

function tokenExchange(vendor: string, recipe: OAuthRecipe): string {
  const urls = [recipe.token_endpoint, recipe.identity?.endpoint?.url, recipe.revoke?.endpoint];
  const hosts = new Set(urls.flatMap((url) => (url === undefined ? [] : [hostOfUrl(url)])));
  const clientSecret = recipe.client_credentials?.client_secret_handle;
  const secrets = clientSecret ? `tokens and ${clientSecret}` : "tokens";
  return `sends ${vendor} ${secrets} to ${series([...hosts])}`;
}

function secretLine(text: string): SummaryLine {
  return { group: "secrets", text };
}

export const settingsPower: Meaning = power(({ group_id: group, fields }: AdminConfiguration) => {
  const names = fields.map(({ handle, secret }) => (secret ? `${handle} (secret)` : handle));
  return {
    key: `settings:${group}`,
    sentence: `uses the operator's ${group} settings: ${names.join(", ")}`,
    subject: `the operator's ${group} settings`,
    group: fields.some((field) => field.secret) ? "secrets" : "other",
  };
});
