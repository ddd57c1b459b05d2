import { isJsonList, isJsonObject, type Json } from "@mortise/surfaces";
import { encodingsOf } from "./encodings.js";

const MARK = "[REDACTED]";
// Anything shorter turns up in honest text too often to be told from it.
const MIN_REDACTED_LENGTH = 4;
const MIN_BLOCKED_LENGTH = 8;

/** Finds and removes known secrets. It never guesses at what a secret looks like. */
export class Redactor {
  readonly #secrets: readonly string[];
  readonly #forms: readonly string[];

  constructor(secrets: readonly string[]) {
    this.#secrets = secrets;
    const forms = secrets
      // An event stream is cut at blank lines, so each paragraph of a secret counts as one.
      .flatMap((secret) => [secret, ...secret.split(/(?:\r\n|\r(?!\n)|\n){2,}/)])
      .filter((secret, at, all) => secret.length >= MIN_REDACTED_LENGTH && secret !== all[at - 1])
      .flatMap(encodingsOf);
    // Longest first, so that a secret that holds another leaves nothing behind.
    this.#forms = [...new Set(forms)].sort((a, b) => b.length - a.length);
  }

  with(secrets: readonly string[]): Redactor {
    const added = secrets.filter((secret) => !this.#secrets.includes(secret));
    return added.length === 0 ? this : new Redactor([...this.#secrets, ...added]);
  }

  /** Whether sending this would give a secret away. */
  finds(content: string | Buffer): boolean {
    return this.#forms.some((form) => form.length >= MIN_BLOCKED_LENGTH && content.includes(form));
  }

  text(text: string): string {
    return this.#forms.reduce((clean, form) => clean.replaceAll(form, MARK), text);
  }

  bytes(bytes: Buffer): Buffer {
    const found = this.#forms.filter((form) => bytes.includes(form));
    if (found.length === 0) return bytes;
    // Latin-1 maps each byte to one character and back, so binary content survives.
    const clean = found.reduce(
      (text, form) => text.replaceAll(Buffer.from(form).toString("latin1"), MARK),
      bytes.toString("latin1"),
    );
    return Buffer.from(clean, "latin1");
  }

  json(value: Json): Json {
    if (this.#forms.length === 0) return value;
    if (typeof value === "string") return this.text(value);
    if (typeof value === "number") return this.finds(String(value)) ? MARK : value;
    if (isJsonList(value)) return value.map((item) => this.json(item));
    if (!isJsonObject(value)) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, member]) => [this.text(key), this.json(member ?? null)]),
    );
  }
}
