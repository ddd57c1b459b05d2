import { channelError, type SendFailure } from "@mortise/adapters";
import { FORWARDED_MARK } from "@mortise/surfaces/internal/text";

/**
 * Marks forwarded text as untrusted and quotes it. The host then cannot mistake the text for the
 * sender's own command or answer to a prompt, and the guard treats all that follows as outside
 * content. Put it after the sender's own words.
 */
export function quoteForwarded(text: string): string {
  return `${FORWARDED_MARK}\n${JSON.stringify(text)}`;
}

/**
 * Returns a file's MIME type in lower case and without parameters. A sender can give a file any
 * type, so a missing or malformed type becomes `application/octet-stream`.
 */
export function normalizeMimeType(mimeType?: string | null): string {
  const [type] = /^[a-z\d][\w.+-]{0,99}\/[\w.+-]{1,99}(?=\s*(;|$))/i.exec(mimeType ?? "") ?? [];
  return type?.toLowerCase() ?? "application/octet-stream";
}

/**
 * Returns the error that an attachment's `download` should throw after a failed request.
 * Downloading twice is harmless, so an ambiguous failure is retryable too.
 */
export function transferError({ kind, reason }: SendFailure, options?: ErrorOptions): Error {
  const isTransient = kind === "retryable" || kind === "ambiguous";
  const code = isTransient ? "channel.transfer_retryable" : "channel.transfer";
  return channelError(code, reason, options);
}
