import { isJsonList, isJsonObject, type Json } from "@mortise/surfaces";
import { encodingsOf } from "./encodings.js";
import { spansBefore, unescaped, type Span } from "./escapes.js";

const MARK = "[REDACTED]";
// Keeps the rest of a UTF-16 text in step, in either byte order.
const WIDE_MARK = MARK.split("").join("\0");
// Anything shorter turns up in honest text too often to be told from it.
const MIN_REDACTED_LENGTH = 4;
const MIN_BLOCKED_LENGTH = 8;
// Such as a URL inside JSON inside JSON, and then what looks like an escape in the secret itself.
const ESCAPE_LAYERS = 4;

/** Finds and removes known secrets. It never guesses at what a secret looks like. */
export class Redactor {
  readonly #secrets: readonly string[];
  readonly #redacted: readonly string[];
  readonly #blocked: readonly string[];

  constructor(secrets: readonly string[]) {
    // An event stream is cut at blank lines, so each paragraph of a secret counts as one.
    const parts = secrets.flatMap((one) => [one, ...one.split(/(?:\r\n|\r(?!\n)|\n){2,}/)]);
    const encoded = [...new Set(parts)].map((part) => ({ part, forms: encodingsOf(part) }));
    const formsFrom = (length: number): string[] => [
      ...new Set(encoded.flatMap(({ part, forms }) => (part.length >= length ? forms : []))),
    ];
    this.#secrets = secrets;
    this.#redacted = formsFrom(MIN_REDACTED_LENGTH);
    this.#blocked = formsFrom(MIN_BLOCKED_LENGTH);
  }

  with(secrets: readonly string[]): Redactor {
    const added = secrets.filter((secret) => !this.#secrets.includes(secret));
    return added.length === 0 ? this : new Redactor([...this.#secrets, ...added]);
  }

  /** Whether sending this would give a secret away. */
  finds(content: string | Buffer): boolean {
    const text = typeof content === "string" ? content : content.toString("latin1");
    return spansOf(this.#blocked, text).length > 0;
  }

  text(text: string): string {
    let clean = "";
    let from = 0;
    for (const [start, end] of spansOf(this.#redacted, text)) {
      clean += text.slice(from, start) + (text[start + 1] === "\0" ? WIDE_MARK : MARK);
      from = end;
    }
    return clean + text.slice(from);
  }

  bytes(bytes: Buffer): Buffer {
    if (this.#redacted.length === 0) return bytes;
    // Latin-1 maps each byte to one character and back, so binary content survives.
    return Buffer.from(this.text(bytes.toString("latin1")), "latin1");
  }

  json(value: Json): Json {
    if (this.#redacted.length === 0) return value;
    if (typeof value === "string") return this.text(value);
    if (typeof value === "number") return this.finds(String(value)) ? MARK : value;
    if (isJsonList(value)) return value.map((item) => this.json(item));
    if (!isJsonObject(value)) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, member]) => [this.text(key), this.json(member ?? null)]),
    );
  }
}

/** Where the forms stand in a text, however they are escaped. In order, and apart. */
function spansOf(forms: readonly string[], text: string, layers = ESCAPE_LAYERS): Span[] {
  if (forms.length === 0 || text.length < MIN_REDACTED_LENGTH) return [];
  const plainer = layers > 0 ? unescaped(text) : text;
  const spans = plainer === text ? [] : spansBefore(text, spansOf(forms, plainer, layers - 1));
  for (const form of forms) {
    for (let at = text.indexOf(form); at >= 0; at = text.indexOf(form, at + form.length)) {
      spans.push([at, at + form.length]);
    }
  }
  return merged(spans);
}

/** Secrets that overlap are removed as one, so that no part of either is left. */
function merged(spans: Span[]): Span[] {
  const apart: [number, number][] = [];
  for (const [start, end] of spans.sort(([a], [b]) => a - b)) {
    const last = apart.at(-1);
    if (last && start < last[1]) last[1] = Math.max(last[1], end);
    else apart.push([start, end]);
  }
  return apart;
}
