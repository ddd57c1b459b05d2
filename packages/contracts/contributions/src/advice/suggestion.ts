import { closest, distance } from "fastest-levenshtein";

const LONGEST_WORD = 64;

/** A sentence that names the choice `word` is probably a slip for, or nothing. */
export function suggestion(word: string, choices: readonly string[]): string {
  if (word.length > LONGEST_WORD || choices.length === 0) return "";
  const lowered = choices.map((choice) => choice.toLowerCase());
  const nearest = closest(word.toLowerCase(), lowered);
  const isSlip = distance(word.toLowerCase(), nearest) <= Math.ceil(nearest.length / 3);
  return isSlip ? ` Did you mean "${choices[lowered.indexOf(nearest)]}"?` : "";
}
