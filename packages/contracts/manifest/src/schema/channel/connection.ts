import * as z from "zod";
import { grantsNothing, reach } from "@mortise/powers";
import { vendorId } from "@mortise/surfaces";
import { atMostBytes, text } from "../scalars.js";

const codePrefix = z
  .string()
  .regex(/^[^\s\p{Cc}]+$/u, "Write one word, with no space or control character.")
  .check(atMostBytes(32));

export const connection = z.strictObject({
  provider: vendorId.meta(reach("same")),
  strategy: z
    .enum(["oauth", "web_generated_code", "device_link", "admin_managed_channels"])
    .meta(reach("same")),
  instructions: text.meta(grantsNothing),
  submit_label: text.meta(grantsNothing),
  error_message: text.meta(grantsNothing),
  connection_success_message: text.meta(grantsNothing),
  input_placeholder: z.string().default("").meta(grantsNothing),
  notices: z.strictObject({
    connect_required: text.meta(grantsNothing),
    paired: text.meta(grantsNothing),
    already_paired_same_user: text.meta(grantsNothing),
    already_bound_to_other_user: text.meta(grantsNothing),
    expired_or_unknown: text.meta(grantsNothing),
  }),
  deep_link_template: z
    .string()
    .optional()
    .describe("A link that carries the pairing {code}.")
    .meta(reach("grant")),
  inbound_code_prefixes: z.array(codePrefix).max(8).default([]).meta(reach("subset")),
});
