import { toWellFormed, truncate } from "@mortise/surfaces/internal/text";

export const KIB = 1024;

/** Like `truncate`, for a limit in bytes of UTF-8. */
export function cut(text: string, maxBytes: number): string {
  if (Buffer.byteLength(text) <= maxBytes) return toWellFormed(text);
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(maxBytes));
  return truncate(text, read);
}

export function withoutControls(text: string): string {
  return text.replaceAll(/[^\P{Cc}\t\n\r]/gu, "");
}

/** Keeps streamed text well formed when a surrogate pair, such as an emoji, is split across chunks. */
export class ChunkJoiner {
  #held = "";

  next(chunk: string): string {
    const text = this.#held + chunk;
    this.#held = /[\uD800-\uDBFF]/.test(text.slice(-1)) ? text.slice(-1) : "";
    return toWellFormed(text.slice(0, text.length - this.#held.length));
  }
}

/** Joins items for a sentence. A list of more than `most` is shortened, as in "a, b, c and 2 more". */
export function listSome(items: readonly string[], most = 4): string {
  const rest = `${items.length - most + 1} more`;
  const shown = items.length > most ? [...items.slice(0, most - 1), rest] : items;
  return new Intl.ListFormat("en-GB").format(shown);
}

/** Hides the password of each URL in a text. */
export function withoutPassword(text: string): string {
  return text.replaceAll(/(:\/\/[^\s/:@]{0,256}:)[^\s/]{1,512}@/g, "$1[hidden]@");
}
