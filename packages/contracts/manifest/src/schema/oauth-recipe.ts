import * as z from "zod";
import { handle } from "@mortise/surfaces";
import { httpsUrl } from "./address.js";
import { recipeDisplay } from "./recipe-display.js";
import { count, pointer, text } from "./scalars.js";

export const oauthRecipe = z.strictObject({
  method: z.literal("oauth2_code"),
  ...recipeDisplay,
  authorization_endpoint: httpsUrl,
  token_endpoint: httpsUrl,
  scopes: z.array(text).describe("The most that may be requested."),
  scope_param: text.default("scope"),
  scope_join: z.enum(["space", "comma"]).default("space"),
  pkce: z.enum(["s256", "none"]).default("s256"),
  extra_authorize_params: z.record(z.string(), z.string()).default({}),
  client_credentials: z
    .strictObject({ client_id_handle: handle, client_secret_handle: handle.optional() })
    .optional()
    .describe("Admin values that hold the OAuth client. Without this, the host registers one."),
  exchange_auth: z.enum(["post_body", "basic"]).default("post_body"),
  token_response: z.strictObject({
    access_token: pointer,
    refresh_token: pointer.optional(),
    expires_in: pointer.optional(),
    scope: z
      .strictObject({
        path: pointer,
        missing: z.enum(["reject", "fallback_to_requested"]).default("reject"),
      })
      .optional(),
  }),
  identity: z
    .object({ account_id: pointer, endpoint: z.strictObject({ url: httpsUrl }).optional() })
    .catchall(pointer)
    .optional()
    .describe("Pointers to who signed in. Any further key names a claim."),
  refresh: z
    .strictObject({
      rotates_refresh_token: z.boolean().default(false),
      keepalive_idle_seconds: count.min(3_600).max(31_536_000).optional(),
    })
    .optional(),
  revoke: z.strictObject({ endpoint: httpsUrl, token_param: text.default("token") }).optional(),
});

/** How a user signs in to a vendor with OAuth. */
export type OAuthRecipe = z.infer<typeof oauthRecipe>;
