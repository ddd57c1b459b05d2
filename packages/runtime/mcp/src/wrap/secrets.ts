import type { MarkedSecret } from "./server.js";

/** A value cut around the secret in it. */
export interface Split extends MarkedSecret {
  readonly before: string;
  readonly after: string;
}

const SECRET_WORD =
  /(token|secret|passw(or)?d|passphrase|apikey|accesskey|authorization)$|^(key|pass|pwd|pat|auth|credentials?|cookies?|bearer|jwt|dsn|sig|signature)$/;
// As in TOKEN_FILE or AUTH_TYPE: about a secret, and not one.
const ABOUT_WORD =
  /^(path|file|dir|url|uri|endpoint|host|port|domain|type|mode|method|name|user|username|id|enabled|limit|ttl|scopes?)$/;
const PLAIN_VALUE = /^(|true|false|yes|no|on|off|none|null|\d{1,3})$/i;
const PATH =
  /^(~|\.\.?|[A-Za-z]:)[\\/]|^\/(home|Users|etc|var|opt|usr|run|tmp|mnt|srv)\/|^\/.*\.\w{2,4}$/;
const SCHEME = /^(bearer|basic|token) +(?=\S+$)/i;

export function isSecretName(name: string): boolean {
  const words = name
    .replaceAll(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .split(/[^a-z]+/)
    .filter(Boolean);
  return words.some((word) => SECRET_WORD.test(word)) && !ABOUT_WORD.test(words.at(-1) ?? "");
}

/** The host takes a secret out of every result, which must not happen to "true" or to a folder. */
export function isPlain(value: string): boolean {
  return PLAIN_VALUE.test(value.trim()) || PATH.test(value);
}

/** Long, and changing between letters and digits more often than any name does. */
function looksRandom(value: string): boolean {
  return /^[\w.~+=-]{20,}$/.test(value) && (value.match(/\d[a-z]|[a-z]\d/gi) ?? []).length >= 4;
}

/** A connection string or a URL with a password or a key in it. */
function holdsSecret(value: string): boolean {
  if (/:\/\/[^\s/@:]*:[^\s/@]+@|-----BEGIN [A-Z ]*PRIVATE KEY/.test(value)) return true;
  const pairs = [...value.matchAll(/[?&;{,]\s*"?([\w-]{1,64})"?\s*[=:]\s*"?([^&;",]+)/g)];
  if (pairs.some(([, name = "", part = ""]) => isSecretName(name) && !isPlain(part))) return true;
  return /^https?:\/\//.test(value) && value.split(/[/@]/).some(looksRandom);
}

/** Finds the secret in a named value, if it has one. */
export function secretIn(
  name: string,
  value: string,
  marks: readonly MarkedSecret[] = [],
): Split | undefined {
  const found = marks.filter(({ text }) => text !== "" && value.includes(text));
  const [mark] = found;
  if (mark) {
    const [before = "", after = "", again] = value.split(mark.text);
    if (found.length === 1 && again === undefined && !holdsSecret(`${before}${after}`)) {
      return { ...mark, before, after };
    }
    const askAs = found.some((one) => one.askAs) ? `The whole of ${name}` : undefined;
    return { before: "", text: value, after: "", askAs };
  }
  if (isPlain(value)) return undefined;
  const [before = ""] = SCHEME.exec(value) ?? [];
  const isSecret = /^bearer/i.test(before) || isSecretName(name) || looksRandom(value);
  return isSecret || holdsSecret(value)
    ? { before, text: value.slice(before.length), after: "" }
    : undefined;
}
