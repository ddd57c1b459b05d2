import * as z from "zod";
import { reach } from "@mortise/powers";
import { count, environmentName, headerName, text, withoutControls } from "./scalars.js";

export const injection = z
  .discriminatedUnion("type", [
    z.strictObject({
      type: z.literal("header").meta(reach("same")),
      name: headerName.meta(reach("caseless")),
      prefix: z
        .string()
        .check(withoutControls)
        .optional()
        .describe('Such as "Bearer ".')
        .meta(reach("same")),
    }),
    z.strictObject({
      type: z.literal("query_param").meta(reach("same")),
      name: text.check(withoutControls).meta(reach("same")),
    }),
    z.strictObject({
      type: z.literal("path_placeholder").meta(reach("same")),
      placeholder: z
        .string()
        .regex(/^(?!\.\.?$)[\w.~-]+$/, 'Use letters, digits, ".", "_", "~" and "-".')
        .describe("The secret replaces this name, in braces, in the request's path.")
        .meta(reach("same")),
    }),
    z.strictObject({
      type: z.literal("basic").meta(reach("same")),
      username: text
        .check(withoutControls)
        .regex(/^[^:]*$/, 'A Basic user name cannot hold ":".')
        .describe("The secret is the password. May hold {config.x} and {account.x}.")
        .meta(reach("same")),
    }),
    z.strictObject({
      type: z.literal("body_json_pointer").meta(reach("same")),
      pointer: z.string().startsWith("/").check(withoutControls).meta(reach("same")),
      post_injection_body_limit_bytes: count.optional().meta(reach("atMost")),
    }),
    z.strictObject({
      type: z.literal("env").meta(reach("same")),
      name: environmentName
        .describe("The variable that a local MCP server reads it from.")
        .meta(reach("same")),
    }),
    z.strictObject({ type: z.literal("vapid_authorization").meta(reach("same")) }),
  ])
  .describe("Where the host puts the secret. Extension code never holds it.");

/** Where the host puts a secret. */
export type Injection = z.infer<typeof injection>;
