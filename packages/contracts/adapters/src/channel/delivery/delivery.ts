import type { Actor, ConversationAddress } from "../address.js";
import type { ChannelPorts } from "../ports.js";
import type { OutboundEnvelope } from "./envelope.js";
import type { DeliveryReport } from "./report.js";

/** Sends to a chosen target, speaking as the agent. It is bound for `[channel.delivery]`. */
export interface ChannelDelivery {
  /**
   * Tries each piece once, and stops at the first failure; the host does the retrying. Report a
   * failure rather than throw: after a throw nobody knows what was sent, so nothing is sent again.
   */
  deliver(envelope: OutboundEnvelope, ports: ChannelPorts): Promise<DeliveryReport>;
  /** Opens the direct conversation with an actor whose identity the host has proven. */
  openDirect?(actor: Actor, ports: ChannelPorts): Promise<ConversationAddress>;
}
