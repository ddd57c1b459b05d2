import * as z from "zod";
import { handle } from "@mortise/surfaces";
import { text } from "./scalars.js";

const adminField = z.strictObject({
  handle,
  label: text,
  description: z.string().default(""),
  secret: z.boolean().default(false),
  required: z.boolean().default(false),
  host_managed: z.boolean().default(false).describe("The host makes the value; no form shows it."),
});

export const adminConfiguration = z.strictObject({
  group_id: z
    .string()
    .max(128)
    .regex(
      /^[a-z][a-z0-9_-]*(\.[a-z][a-z0-9_-]*)+$/,
      'Write two or more lower-case words joined by dots, such as "vendor.acme".',
    )
    .describe("Extensions with the same group share its values."),
  display_name: text,
  description: z.string().default(""),
  fields: z.array(adminField).min(1).max(64),
});

/** Values that an operator sets once, for every user. */
export type AdminConfiguration = z.infer<typeof adminConfiguration>;
