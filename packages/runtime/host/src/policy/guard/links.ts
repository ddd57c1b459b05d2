import { unescape } from "node:querystring";
import { readAddress, readHost, type Destination } from "./destination.js";

// Every pattern here is bounded or anchored, so that a scan takes time in proportion to its text.

/** The authority after `https:`, which browsers accept with any slashes, or after `//` in a link. */
const AUTHORITY = /(?:(?:https?|wss?|ftp):[/\\]{0,64}|(?<=[:("'=<])[/\\]{2})([^\s/?#]{1,2048})/gi;
const MAILTO = /mailto:([^\s?<>"')\]]{1,2048})/gi;
/** A host with no scheme, and the character after it. Chat and mail programs make such text a link. */
const BARE_HOST =
  /(?<![\p{L}\p{N}@./-])\.{0,3}((?:[\p{L}\p{N}-]{1,63}\.){1,127}\p{L}{2,63})(?![\p{L}\p{N}-]|[\w.+-]{0,64}@)(\/|\?\w|:\d)?/gu;
/** Without a path, only these count, because most short endings are also those of files' names. */
const USUAL_HOST = /^www\.|\.(com|net|org|info|biz|io|co|ai|me|app|dev|xyz)$/i;
const NOT_A_DOMAIN = /\.([cm]?[jt]sx?|json|toml|ya?ml|html?|css|txt|lock)$/i;

/** The hosts of the links in a text, including links that are escaped or inside other links. */
export function findLinks(text: string): Destination[] {
  return [...new Set([text, decode(text)])].flatMap((form) => [
    ...[...form.matchAll(AUTHORITY)].flatMap(([, authority = ""]) => readAuthority(authority)),
    ...[...form.matchAll(MAILTO)].map(([, address = ""]) => readAddress(address)),
    ...[...form.matchAll(BARE_HOST)].flatMap(([, host = "", next]) =>
      USUAL_HOST.test(host) || (next && !NOT_A_DOMAIN.test(host)) ? readHost(host) : [],
    ),
  ]);
}

/** The words of a text that look like mail addresses. */
export function findAddresses(text: string): Destination[] {
  const words = text.includes("@") ? text.split(/[\s<>,;:|"()[\]]+/) : [];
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
  const trimmed = trimPunctuation(host);
  return trimmed === "" ? [] : [readHost(trimmed)];
}

/** Undoes the escapes of URLs, HTML and Markdown. */
function decode(text: string): string {
  return unescape(text)
    .replaceAll(/&#(x[\da-f]{1,16}|\d{1,16});?/gi, (_, code: string) =>
      String.fromCharCode(Number(code.replace(/^x/i, "0x"))),
    )
    .replaceAll(/&colon;|\\:/g, ":")
    .replaceAll(/&sol;|\\\//g, "/")
    .replaceAll(/&period;|\\\./g, ".");
}
