import * as z from "zod";
import { reach } from "@mortise/powers";
import { handle, vendorId } from "@mortise/surfaces";
import { credentialPower } from "../powers/tool.js";
import { hostPattern, port } from "./address.js";
import { injection } from "./injection.js";
import { environmentName } from "./scalars.js";

const scope = z
  .string()
  .regex(/^\S(.*\S)?$/s, "A scope may not be empty, or start or end with a space.");

/** The shape of one `[[tools.credentials]]`. */
export const credential = z
  .strictObject({
    handle: handle
      .describe("The secret's name. With an `api_key` recipe, one of its secret fields.")
      .meta(reach("same")),
    // Without it the operator stores the secret, and no user has an account.
    vendor: vendorId
      .optional()
      .describe(
        "A key of `[auth]`. Without it, `handle` is a secret admin value that all users share.",
      )
      .meta(reach("same")),
    scopes: z
      .array(scope)
      .default([])
      .describe("The OAuth scopes that this tool needs.")
      .meta(reach("subset")),
    // Only v2 can put a wildcard here, and only a local MCP server's credential has no audience.
    audience: z
      .strictObject({
        scheme: z.literal("https").describe("No other is allowed.").meta(reach("origin")),
        host: hostPattern.describe("No wildcard.").meta(reach("origin")),
        port: port.optional().describe("Defaults to 443.").meta(reach("origin")),
      })
      .optional()
      .describe(
        "The only destination that gets the secret. For an `http` tool, its URL's host and port.",
      )
      .meta(reach("origin", { label: "its destination" })),
    injection: injection.meta(reach("same", { label: "its placement" })),
    required: z
      .boolean()
      .default(true)
      .describe("`false` lets a call run without the secret.")
      .meta(reach("restriction")),
    placeholder_env: environmentName.optional().describe("Has no effect.").meta(reach("same")),
  })
  .meta(credentialPower);

/** A secret that the host adds to a tool's requests. */
export type Credential = z.infer<typeof credential>;
