import * as z from "zod";
import { vendorId } from "@mortise/surfaces";
import { atMostBytes, text } from "../scalars.js";

const codePrefix = z
  .string()
  .regex(/^[^\s\p{Cc}]+$/u, "Write one word, with no space or control character.")
  .check(atMostBytes(32));

export const connection = z.strictObject({
  provider: vendorId,
  strategy: z.enum(["oauth", "web_generated_code", "device_link", "admin_managed_channels"]),
  instructions: text,
  submit_label: text,
  error_message: text,
  connection_success_message: text,
  input_placeholder: z.string().default(""),
  notices: z.strictObject({
    connect_required: text,
    paired: text,
    already_paired_same_user: text,
    already_bound_to_other_user: text,
    expired_or_unknown: text,
  }),
  deep_link_template: z.string().optional().describe("A link that carries the pairing {code}."),
  inbound_code_prefixes: z.array(codePrefix).max(8).default([]),
});
