import { parse as parseToml } from "smol-toml";
import type { File, Violation } from "../model/file.js";
import { search, type Law } from "../model/repository.js";
import { reads } from "../model/syntax.js";

/** The parts in any case, joined as prose or as any style of identifier. */
const phrase = (...parts: string[]): string => parts.join("[ _-]?");
/** The parts as one whole word, and not as the start or the end of a longer one. */
const whole = (...parts: string[]): string => String.raw`(?<!\w)${parts.join("")}(?!\w)`;

const RETIRED = [
  new RegExp(phrase("extension", "kind"), "gi"),
  new RegExp(phrase("connectable", "channel"), "gi"),
  new RegExp(phrase("channel", "registr(y|ies)"), "gi"),
  new RegExp(whole("[Pp]rovider", "Ids?"), "g"),
  new RegExp(whole("[Rr]ender", "Ids?"), "g"),
  new RegExp(whole("slack_", "(bot|personal)"), "g"),
  new RegExp(whole("wasm_", "channel"), "g"),
  new RegExp(whole("channel_", "relay"), "g"),
  /\[channel\.config[\].]/g,
];

const NO_KIND = "An extension has surfaces, and no kind.";

/** Retired taxonomy stays at zero in source, tests, manifests and docs. */
export const retiredWords: Law = (repository) => [
  ...repository.files.flatMap(wordsIn),
  ...repository.files
    .filter(({ path, isTest }) => path.endsWith("/manifest.toml") && !isTest)
    .filter(({ text }) => "kind" in parseToml(text))
    .map((file) => file.violation(NO_KIND)),
  ...search(
    repository.source("packages/", "tools/"),
    (node, { syntax }) => reads(syntax, node, /^(extension|manifest)$/, "kind") && NO_KIND,
  ),
];

function wordsIn(file: File): Violation[] {
  return RETIRED.flatMap((word) => [...file.text.matchAll(word)]).map((match) =>
    file.violation(`"${match[0]}" is retired.`, { start: match.index }),
  );
}
