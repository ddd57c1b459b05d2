import { domainToASCII } from "node:url";
import { withoutPassword } from "../../base/text.js";

/** One place that a call goes to. */
export interface Destination {
  /** `unreadable` is a value that two programs might read as different places. It is never known. */
  readonly kind: "address" | "host" | "name" | "unreadable";
  /** An address in lower case, a host as DNS spells it, or a name as it was written. */
  readonly text: string;
}

const MAX_LENGTH = 320;
// `%` and `!` are left out, because some mail servers forward `victim%evil.example@acme.example`.
const LOCAL_PART = /^[\w.+'=&#$~-]{1,64}$/;
const HOST = /^([a-z\d_-]+(\.[a-z\d_-]+)*|\[[a-f\d:]+\])$/;
const HAS_SCHEME = /^([a-z][a-z\d+.-]{0,31}:[/\\]|https?:|\/\/)/i;
/** One entry of an address list: an address, or a display name and an address in angle brackets. */
const MAILBOX = /(?:(?:"[^"\\]*" *|[^"<>@,;:()\\]*)<([^<>\s]+)>|([^"<>,;\s]+)) *(?:[,;] *|$)/y;
/** What could hide a second name, or lead out of the first, in a name such as `acme/web`. */
const AMBIGUOUS_NAME = /[,;%\\?\p{C}]|(^|\/)\.\.?(\/|$)|.@|^@.*\.|\s.*[./:]|[./:].*\s/u;

export function unreadable(text: string): Destination {
  return { kind: "unreadable", text: withoutPassword(text.slice(0, MAX_LENGTH)) };
}

/** Reads the value of an input that says where a call goes. It may list several addresses. */
export function readDestinations(value: string): Destination[] {
  const text = value.trim();
  if (text === "") return [];
  if (HAS_SCHEME.test(text)) return [readUrl(text)];
  if (text.includes("@", 1)) return readAddressList(text);
  return [readName(text)];
}

export function readName(text: string): Destination {
  const isClear = text.length <= MAX_LENGTH && !AMBIGUOUS_NAME.test(text);
  return isClear ? { kind: "name", text } : unreadable(text);
}

export function readAddress(text: string): Destination {
  const [local = "", domain = "", extra] = text.split("@");
  const host = /^[\p{L}\p{N}.-]+$/u.test(domain) ? domainToASCII(domain) : "";
  const isClear = extra === undefined && LOCAL_PART.test(local) && HOST.test(host);
  return isClear ? { kind: "address", text: `${local.toLowerCase()}@${host}` } : unreadable(text);
}

/** Reads the part of a URL between `//` and the path. Parsers disagree about `@` and `\` in it. */
export function readHost(authority: string): Destination {
  const url = `https://${authority}`;
  if (/[@\\%\s\p{C}]/u.test(authority) || !URL.canParse(url)) return unreadable(url);
  const { hostname, port } = new URL(url);
  const host = hostname.replace(/\.$/, "");
  if (host.length > MAX_LENGTH || !HOST.test(host)) return unreadable(authority);
  return { kind: "host", text: port === "" ? host : `${host}:${port}` };
}

function readUrl(text: string): Destination {
  const [, authority] = /^[a-z\d+.-]+:\/\/([^/?#]+)/i.exec(text) ?? [];
  // In `https://acme.example/ <eve@evil.example>`, a mail program reads the URL as a display name.
  return authority === undefined || /[\s<>"]/.test(text) ? unreadable(text) : readHost(authority);
}

function readAddressList(text: string): Destination[] {
  if (/\p{C}/u.test(text)) return [unreadable(text)];
  const found: Destination[] = [];
  for (MAILBOX.lastIndex = 0; MAILBOX.lastIndex < text.length;) {
    const [, bracketed, bare = bracketed] = MAILBOX.exec(text) ?? [];
    if (bare === undefined) return [unreadable(text)];
    found.push(readAddress(bare));
  }
  return found;
}
