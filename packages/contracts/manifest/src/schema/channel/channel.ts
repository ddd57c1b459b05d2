import * as z from "zod";
import { atMostBytes, text, token, withoutControls } from "../scalars.js";
import { connection } from "./connection.js";
import { channelEgress } from "./egress.js";
import { ingress } from "./ingress.js";
import { listener } from "./listener.js";

export const presentation = z.strictObject({
  supports_markdown: z.boolean().default(false),
  supports_threads: z.boolean().default(false),
  can_reply_in_threads: z.boolean().default(false),
  command_prefix: z.string().startsWith("/").check(withoutControls, atMostBytes(32)).optional(),
});

export const channel = z.strictObject({
  id: text,
  display_name: text,
  conversation_model: z.enum(["continuous", "isolated"]),
  commands: z.array(token).max(32).default([]).describe('The commands offered, without "/".'),
  ingress: ingress.optional().describe("Receives messages at a webhook."),
  listener: listener.optional().describe("Receives messages over an outgoing connection."),
  reply: z
    .strictObject({ transport: z.enum(["message", "stream"]) })
    .optional()
    .describe("Answers where the input came from."),
  delivery: z
    .strictObject({
      transport: z.enum(["message", "push"]),
      requires_enrollment: z.boolean().default(false),
    })
    .optional()
    .describe("Sends to a chosen target."),
  egress: z.array(channelEgress).default([]).describe("The vendor calls that it may make."),
  presentation: presentation.prefault({}),
  connection: connection.optional().describe("How a user ties their vendor identity to it."),
});

/** An extension's chat channel. */
export type Channel = z.infer<typeof channel>;
