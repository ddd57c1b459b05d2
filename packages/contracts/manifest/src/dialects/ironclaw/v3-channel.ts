import * as z from "zod";
import { channelEgress } from "../../schema/channel/egress.js";
import { ingress } from "../../schema/channel/ingress.js";
import { verification } from "../../schema/channel/verification.js";
import { nativeChannel } from "../native/channel.js";
import { foreignInjection, lenient } from "./shared.js";

const [hmac, , sharedSecret, session, none] = verification.options;

const v3Verification = z.discriminatedUnion("kind", [
  hmac.extend({ signed_payload: z.array(lenient(hmac.shape.signed_payload.element)).min(1) }),
  sharedSecret,
  lenient(session),
  lenient(none),
]);

export const v3Channel = lenient(nativeChannel)
  .omit({ listener: true })
  .extend({
    ingress: ingress.omit({ handshake: true }).extend({ verification: v3Verification }).optional(),
    reply: lenient(nativeChannel.shape.reply.unwrap()).optional(),
    delivery: lenient(nativeChannel.shape.delivery.unwrap()).optional(),
    egress: z.array(channelEgress.extend({ injection: foreignInjection.optional() })).default([]),
  });
