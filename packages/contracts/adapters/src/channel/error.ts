import { MortiseError } from "@mortise/surfaces";

/** Why a channel's adapter could not do its part. */
export type ChannelErrorCode =
  /** The vendor's payload cannot be read. */
  | "channel.parse"
  /** The content cannot be put in the vendor's format. */
  | "channel.render"
  /** The vendor, or this adapter, has no such feature. */
  | "channel.unsupported"
  /** An admin value is missing or wrong. Transient, since someone can correct it. */
  | "channel.configuration"
  /** The app is not set up on the vendor's side as it must be. Transient, likewise. */
  | "channel.vendor_wiring"
  /** A file cannot be moved, and trying again would not help. */
  | "channel.transfer"
  /** A file could not be moved this time. Transient. */
  | "channel.transfer_retryable";

const TRANSIENT: ReadonlyMap<string, boolean> = new Map(
  Object.entries({
    "channel.parse": false,
    "channel.render": false,
    "channel.unsupported": false,
    "channel.configuration": true,
    "channel.vendor_wiring": true,
    "channel.transfer": false,
    "channel.transfer_retryable": true,
  } satisfies Record<ChannelErrorCode, boolean>),
);

/** A failure for a channel's adapter to throw. `message` is logged: keep users' words out of it. */
export function channelError(
  code: ChannelErrorCode,
  message: string,
  options?: ErrorOptions,
): MortiseError {
  return new MortiseError(code, message, options);
}

/** Whether a channel's adapter may fail with this code. */
export function isChannelErrorCode(code: string): code is ChannelErrorCode {
  return TRANSIENT.has(code);
}

/**
 * Whether receiving the same request again could succeed. If so the host asks the vendor to send it
 * again; if not it acknowledges and discards it, so that it holds up nothing behind it.
 */
export function isTransientChannelError(code: ChannelErrorCode): boolean {
  return TRANSIENT.get(code) === true;
}
