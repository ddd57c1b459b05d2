import { readHost, type Destination } from "./destination.js";
import { findAddresses, findLinks, trimPunctuation } from "./links.js";

const QUOTED = /"([^"\n]{1,320})"|“([^”\n]{1,320})”|`([^`\n]{1,320})`/g;
const URL_PATH = /^(?:https?:\/\/)?[^/]+\.[^/]+\/([^?#]*)/i;
/** A segment of a URL's path that is an id, such as a document's, and not a word such as `edit`. */
const ID = /^(?=.*\d)[\w-]{8,}$/;

/** Returns a test of whether the user wrote a destination, whole, in one of these messages. */
export function createTypedCheck(messages: readonly string[]): (one: Destination) => boolean {
  const typed = new Set(messages.flatMap(listTyped).map(({ kind, text }) => `${kind} ${text}`));
  return ({ kind, text }) => kind !== "unreadable" && typed.has(`${kind} ${text}`);
}

function listTyped(message: string): Destination[] {
  const words = message.split(/[\s<>|,;()[\]"]+/).map(trimPunctuation);
  const quoted = [...message.matchAll(QUOTED)].map((match) => match[1] ?? match[2] ?? match[3]);
  const names = [...words.flatMap(listNames), ...quoted.flatMap((text) => text ?? [])];
  return [
    ...findLinks(message),
    ...findAddresses(message),
    ...words.filter((word) => /^[\p{L}\p{N}.-]+$/u.test(word) && word.includes(".")).map(readHost),
    ...names.map((text) => ({ kind: "name" as const, text })),
  ];
}

/** A plain word is no name, or a stranger could call their channel "the" and have it known. */
function listNames(word: string): string[] {
  if (word.length > 2048) return [];
  const segments = URL_PATH.exec(word)?.[1]?.split("/");
  if (segments) {
    const repository = segments.length > 1 ? [segments.slice(0, 2).join("/")] : [];
    return [word, ...repository, ...segments.filter((segment) => ID.test(segment))];
  }
  if (/^[#@]./.test(word)) return [word, word.slice(1)];
  // `acme/web#12` names the repository too.
  return /[\d/._-]/.test(word) ? [word, word.replace(/#\d+$/, "")] : [];
}
