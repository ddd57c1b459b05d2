import * as z from "zod";
import { handle, vendorId } from "@mortise/surfaces";
import { hostPattern, port } from "./address.js";
import { injection } from "./injection.js";
import { environmentName } from "./scalars.js";

export const scope = z
  .string()
  .regex(/^\S(.*\S)?$/s, "A scope may not be empty, or start or end with a space.");

export const credential = z.strictObject({
  handle: handle.describe("The secret's name."),
  // Only v2 leaves it out: the operator then stores the secret, and no user has an account.
  vendor: vendorId.optional().describe("Who issues the account; a key of [auth]."),
  scopes: z.array(scope).default([]).describe("The scopes that this tool needs."),
  // Only v2 can put a wildcard here, and only a local MCP server's credential has no audience.
  audience: z
    .strictObject({ scheme: z.literal("https"), host: hostPattern, port: port.optional() })
    .optional()
    .describe("The only destination that gets the secret."),
  injection,
  required: z.boolean().default(true).describe("Whether a call needs the secret."),
  placeholder_env: environmentName.optional(),
});

/** A secret that the host adds to a tool's requests. */
export type Credential = z.infer<typeof credential>;
