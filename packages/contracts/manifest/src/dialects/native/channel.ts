import * as z from "zod";
import { channel, presentation } from "../../schema/channel/channel.js";
import { connection } from "../../schema/channel/connection.js";
import { count } from "../../schema/scalars.js";

const { strategy, connection_success_message: successMessage } = connection.shape;

const sourceConnection = connection.extend({
  strategy: z.enum([...strategy.options, "o_auth"]),
  connection_success_message: successMessage.optional(),
  activation_success_message: successMessage
    .optional()
    .describe("Another name for connection_success_message."),
});

export const nativeChannel = channel.extend({
  inbound: z.boolean().optional().describe("Says that ingress or a listener is declared."),
  outbound: z.boolean().optional().describe("Short for reply and delivery by message."),
  notifications: z.boolean().optional().describe("With outbound, short for push delivery."),
  presentation: presentation
    .extend({ max_message_chars: count.max(0xffff_ffff).optional().describe("Ignored.") })
    .prefault({}),
  connection: sourceConnection.optional().describe("How a user ties their vendor identity to it."),
});

export type SourceChannel = z.output<typeof nativeChannel>;
