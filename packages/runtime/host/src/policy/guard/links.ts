import { unescape } from "node:querystring";
import { readAddress, readHost, type Destination } from "./destination.js";

// Every pattern here is bounded or anchored, so that a scan takes time in proportion to its text.

/** The authority after `https:`, which browsers accept with any number of slashes. */
const AFTER_SCHEME = /(?:https?|wss?|ftp):[/\\]*([^\s/?#]{1,2048})/gi;
/** The host of a link with no scheme, such as `//acme.example`. It must look like a host, so that a `//` comment does not match. */
const AFTER_SLASHES =
  /(?<![\w/\\])[/\\]{2,}(?=[^\s/?#]{0,256}[.。][\p{L}\p{N}]|\d{8}|0x|\[)([^\s/?#]{1,2048})/giu;
const MAILTO = /mailto:([^\s?<>"')\]]{1,2048})/gi;
/** A host with no scheme, and the character after it. Chat and mail programs make such text a link. */
const BARE_HOST =
  /(?<![\p{L}\p{N}@./-])\.{0,3}((?:[\p{L}\p{N}-]{1,63}\.){1,127}(?:xn--[\w-]{1,59}|\p{L}{2,63})|\d{1,3}(?:\.\d{1,3}){3})(?![\p{L}\p{N}-]|[\w.+-]{0,64}@)(\/|\?\w|:\d)?/gu;
/** Without a path, only these count, because most short endings are also those of files' names. */
const USUAL_HOST = /^www\.|\.(com|net|org|info|biz|io|co|ai|me|app|dev|xyz)$/i;
const NOT_A_DOMAIN = /\.([cm]?[jt]sx?|json|toml|ya?ml|html?|css|txt|lock)$/i;
/** A link that has a login is unreadable anyway, and its password must not be kept as an address. */
const URL_LOGIN = /:\/\/[^\s/@]{0,512}@/g;
/** Where a sentence goes on straight after a host. */
const END_OF_HOST = /['’)，、；：！？）」』》。]/;

/** The hosts of the links in a text, including links that are escaped or inside other links. */
export function findLinks(text: string): Destination[] {
  return [...new Set([text, decode(text)])].flatMap((form) => [
    ...[...form.matchAll(AFTER_SCHEME), ...form.matchAll(AFTER_SLASHES)].flatMap(
      ([, authority = ""]) => readAuthority(authority),
    ),
    ...[...form.matchAll(MAILTO)].map(([, address = ""]) => readAddress(address)),
    ...[...form.matchAll(BARE_HOST)].flatMap(([, host = "", next]) =>
      USUAL_HOST.test(host) || (next && !NOT_A_DOMAIN.test(host)) ? readHost(host) : [],
    ),
  ]);
}

/** The words of a text that look like mail addresses. */
export function findAddresses(text: string): Destination[] {
  const words = text.includes("@")
    ? text.replaceAll(URL_LOGIN, " ").split(/[\s<>,;:|"()[\]]+/)
    : [];
  return words
    .filter((word) => word.includes("@") && /\.\p{L}/u.test(word.slice(word.indexOf("@"))))
    .map((word) => readAddress(trimPunctuation(word)));
}

/** Removes the marks that a sentence or Markdown puts around a word. */
export function trimPunctuation(word: string): string {
  return word.replace(/^['`*_“‘]{1,8}/, "").replace(/['"`*_”’.,;:!?)}]{1,8}$/, "");
}

function readAuthority(authority: string): Destination[] {
  if (authority.includes("@")) return [readHost(authority)];
  // No host can hold these characters, so they belong to the markup around the link.
  const [host = ""] = authority.startsWith("[") ? [authority] : authority.split(/[<>|[\]^]/, 1);
  // A host can hold these, so they end it only if no more of a domain follows.
  const end = host.search(END_OF_HOST);
  const endsThere = end > 0 && !/[.。．｡][a-z\d]/i.test(host.slice(end));
  const trimmed = trimPunctuation(endsThere ? host.slice(0, end) : host);
  return trimmed === "" ? [] : [readHost(trimmed)];
}

/** Undoes the escapes of URLs, HTML and Markdown, and drops the line breaks that an attribute may hold. */
function decode(text: string): string {
  return unescape(text)
    .replaceAll(/&#(x[\da-f]{1,16}|\d{1,16});?/gi, (_, code: string) =>
      String.fromCharCode(Number(code.replace(/^x/i, "0x"))),
    )
    .replaceAll(/&colon;|\\:/g, ":")
    .replaceAll(/&sol;|\\\//g, "/")
    .replaceAll(/&period;|\\\./g, ".")
    .replaceAll(/\b(href|src\w{0,3})\s{0,8}=\s{0,8}("[^"]{0,2048}|'[^']{0,2048})/gi, (attribute) =>
      attribute.replaceAll(/[\t\n\r]|&(Tab|NewLine);/g, ""),
    );
}
