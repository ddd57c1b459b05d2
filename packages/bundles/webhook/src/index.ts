import type { ExtensionBundle } from "@mortise/adapters";
import { deliveryTo } from "./delivery.js";
import { embedded } from "./generated.js";
import { ingress } from "./ingress.js";
import { receiverAt } from "./receiver.js";
import { replyTo } from "./reply.js";

/** A channel for your own program: it posts signed JSON, and the answers are posted to it. */
export const webhook: ExtensionBundle = {
  ...embedded,
  entrypoint: {
    bind({ config }) {
      const receiver = receiverAt(config.webhook_receiver_path);
      return { channel: { ingress, reply: replyTo(receiver), delivery: deliveryTo(receiver) } };
    },
  },
};
