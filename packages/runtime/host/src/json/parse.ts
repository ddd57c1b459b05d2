import type { Json } from "@mortise/surfaces";

export const MAX_NESTING = 64;

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

/**
 * Gives `undefined` for text that is not JSON. An integer too large for a double, as some ids are,
 * becomes a string rather than another number.
 */
export function parseJson(text: string): Json | undefined {
  try {
    // Parsed as it is first, so that the pattern only ever meets strings that end.
    const value = JSON.parse(text) as Json;
    if (!/(^|[:,[])\s*-?\d{16}/.test(text)) return value;
    return JSON.parse(text.replaceAll(STRING_OR_NUMBER, quoteIfUnsafe)) as Json;
  } catch {
    return undefined;
  }
}

function quoteIfUnsafe(token: string): string {
  return /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? `"${token}"` : token;
}

/** Checked before anything recurses into a value from outside. A cycle is too deep as well. */
export function isTooDeep(value: unknown, room = MAX_NESTING): boolean {
  if (typeof value !== "object" || value === null) return false;
  return room === 0 || Object.values(value).some((child) => isTooDeep(child, room - 1));
}
