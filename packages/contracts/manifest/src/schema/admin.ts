import * as z from "zod";
import { grantsNothing, reach } from "@mortise/powers";
import { handle } from "@mortise/surfaces";
import { settingsPower } from "../powers/auth.js";
import { text } from "./scalars.js";

const adminField = z.strictObject({
  handle: handle.meta(reach("same")),
  label: text.meta(grantsNothing),
  description: z.string().default("").meta(grantsNothing),
  secret: z.boolean().default(false).meta(reach("restriction")),
  // Says when setting up is complete, which is no permission.
  required: z.boolean().default(false).meta(grantsNothing),
  host_managed: z
    .boolean()
    .default(false)
    .describe("The host makes the value; no form shows it.")
    .meta(reach("same")),
});

export const adminConfiguration = z
  .strictObject({
    group_id: z
      .string()
      .max(128)
      .regex(
        /^[a-z][a-z0-9_-]*(\.[a-z][a-z0-9_-]*)+$/,
        'Write two or more lower-case words joined by dots, such as "vendor.acme".',
      )
      .describe("Extensions with the same group share its values.")
      .meta(reach("same")),
    display_name: text.meta(grantsNothing),
    description: z.string().default("").meta(grantsNothing),
    fields: z.array(adminField).min(1).max(64).meta(reach("subset")),
  })
  .meta(settingsPower);

/** Values that an operator sets once, for every user. */
export type AdminConfiguration = z.infer<typeof adminConfiguration>;
