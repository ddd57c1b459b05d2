import * as z from "zod";
import { reach } from "@mortise/powers";
import { handle } from "@mortise/surfaces";
import { httpsUrl } from "./address.js";
import { recipeDisplay } from "./recipe-display.js";
import { count, pointer, text } from "./scalars.js";

export const oauthRecipe = z.strictObject({
  method: z.literal("oauth2_code").meta(reach("same")),
  ...recipeDisplay,
  authorization_endpoint: httpsUrl.meta(reach("url", { label: "the sign-in address" })),
  token_endpoint: httpsUrl.meta(reach("url", { label: "the token address" })),
  scopes: z
    .array(text)
    .describe("The most that may be requested.")
    .meta(reach("subset", { label: "scopes" })),
  scope_param: text.default("scope").meta(reach("same")),
  scope_join: z.enum(["space", "comma"]).default("space").meta(reach("same")),
  pkce: z
    .enum(["s256", "none"])
    .default("s256")
    .meta(reach("rank", { ranks: [["s256"], ["none"]] })),
  extra_authorize_params: z.record(z.string(), z.string()).default({}).meta(reach("same")),
  client_credentials: z
    .strictObject({
      client_id_handle: handle.meta(reach("same")),
      client_secret_handle: handle.optional().meta(reach("same")),
    })
    .optional()
    .describe("Admin values that hold the OAuth client. Without this, the host registers one."),
  exchange_auth: z.enum(["post_body", "basic"]).default("post_body").meta(reach("same")),
  token_response: z.strictObject({
    access_token: pointer.meta(reach("same")),
    refresh_token: pointer.optional().meta(reach("same")),
    expires_in: pointer.optional().meta(reach("same")),
    scope: z
      .strictObject({
        path: pointer.meta(reach("same")),
        missing: z.enum(["reject", "fallback_to_requested"]).default("reject").meta(reach("same")),
      })
      .optional(),
  }),
  identity: z
    .object({
      account_id: pointer.meta(reach("same")),
      endpoint: z.strictObject({ url: httpsUrl.meta(reach("url")) }).optional(),
    })
    .catchall(pointer.meta(reach("same")))
    .optional()
    .describe("Pointers to who signed in. Any further key names a claim."),
  refresh: z
    .strictObject({
      rotates_refresh_token: z.boolean().default(false).meta(reach("same")),
      keepalive_idle_seconds: count.min(3_600).max(31_536_000).optional().meta(reach("same")),
    })
    .optional(),
  revoke: z
    .strictObject({
      endpoint: httpsUrl.meta(reach("url")),
      token_param: text.default("token").meta(reach("same")),
    })
    .optional(),
});

/** How a user signs in to a vendor with OAuth. */
export type OAuthRecipe = z.infer<typeof oauthRecipe>;
