import type { Actor, ConversationAddress } from "../address.js";
import type { OutboundPart } from "./part.js";

/** An endpoint that a user enrolled, for a channel that delivers to devices. */
export interface Enrollment {
  /** Made by the host. */
  readonly id: string;
  /** A URL on a declared host, at most 2 KiB. */
  readonly endpoint: string;
  /** At most 16 KiB. The host does not read it. */
  readonly document: string;
}

/** What to send, and where. The host has authorised the target. */
export interface OutboundEnvelope {
  /** The same on every attempt at these parts, for a vendor that can drop repeats. */
  readonly id: string;
  /** The chat or thread to post in. */
  readonly conversation: ConversationAddress;
  /** The message to post under, at most 256 bytes. */
  readonly threadAnchor?: string;
  /** To be sent in order. */
  readonly parts: readonly OutboundPart[];
  /** How many pieces of the first part an earlier attempt sent. Go on from the next. */
  readonly skip: number;
  /** As an inbound message in this conversation gave it. */
  readonly replyContext?: string;
  /** At most 20. Empty unless the manifest has `requires_enrollment`. */
  readonly enrollments: readonly Enrollment[];
  /** Asks that only this actor see it. An adapter that cannot do so posts it for everyone. */
  readonly visibleTo?: Actor;
}
