import * as z from "zod";
import { grantsNothing, reach } from "@mortise/powers";
import { vendorId } from "@mortise/surfaces";
import { accountPower } from "../powers/auth.js";
import { keyRecipe } from "./key-recipe.js";
import { oauthRecipe } from "./oauth-recipe.js";
import { recipeDisplay } from "./recipe-display.js";
import { text } from "./scalars.js";

const deviceLinkRecipe = z.strictObject({
  method: z
    .literal("device_link")
    .describe("Not supported. The account, and the tools that need it, are withheld.")
    .meta(reach("same")),
  ...recipeDisplay,
  default_mode_label: text.optional().describe("Has no effect.").meta(grantsNothing),
  alternate_mode_label: text.optional().describe("Has no effect.").meta(grantsNothing),
});

/** The shape of an `[auth.<vendor>]`, by its `method`. */
export const recipe = z.discriminatedUnion("method", [oauthRecipe, keyRecipe, deviceLinkRecipe]);

/** All that the host needs to know to connect a user to a vendor. */
export type AuthRecipe = z.infer<typeof recipe>;

/** The shape of one entry of the record's `auth`. */
export const vendorAuth = z
  .strictObject({
    vendor: vendorId.meta(reach("same")),
    setup: z.strictObject({
      kind: z
        .enum(["oauth", "manual_token", "device_link", "pairing", "retired"])
        .meta(reach("same")),
      scopes: z
        .array(z.string())
        .default([])
        .meta(reach("subset", { label: "scopes" })),
    }),
    // v2 has no recipes.
    recipe: recipe.optional(),
  })
  .meta(accountPower);

/** One vendor that an extension's tools sign in to. */
export type VendorAuth = z.infer<typeof vendorAuth>;
