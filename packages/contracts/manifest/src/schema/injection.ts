import * as z from "zod";
import { count, environmentName, headerName, text, withoutControls } from "./scalars.js";

export const injection = z
  .discriminatedUnion("type", [
    z.strictObject({
      type: z.literal("header"),
      name: headerName,
      prefix: z.string().check(withoutControls).optional().describe('Such as "Bearer ".'),
    }),
    z.strictObject({
      type: z.literal("query_param"),
      name: text.check(withoutControls),
    }),
    z.strictObject({
      type: z.literal("path_placeholder"),
      placeholder: z
        .string()
        .regex(/^(?!\.\.?$)[\w.~-]+$/, 'Use letters, digits, ".", "_", "~" and "-".')
        .describe("The secret replaces this name, in braces, in the request's path."),
    }),
    z.strictObject({
      type: z.literal("basic"),
      username: text
        .check(withoutControls)
        .regex(/^[^:]*$/, 'A Basic user name cannot hold ":".')
        .describe("The secret is the password. May hold {config.x} and {account.x}."),
    }),
    z.strictObject({
      type: z.literal("body_json_pointer"),
      pointer: z.string().startsWith("/").check(withoutControls),
      post_injection_body_limit_bytes: count.optional(),
    }),
    z.strictObject({
      type: z.literal("env"),
      name: environmentName.describe("The variable that a local MCP server reads it from."),
    }),
    z.strictObject({ type: z.literal("vapid_authorization") }),
  ])
  .describe("Where the host puts the secret. Extension code never holds it.");

/** Where the host puts a secret. */
export type Injection = z.infer<typeof injection>;
