// JSON leaves these as they are, and a terminal obeys or hides them.
const UNSAFE = /[\u007f-\u009f\u2028\u2029\p{Bidi_Control}\u{E0000}-\u{E007F}]/gu;

/** JSON that parses to exactly `value`, and is safe to print whoever wrote its strings. */
export function toJson(value: unknown, indent = 0): string {
  return JSON.stringify(value, undefined, indent).replace(UNSAFE, (character) =>
    character
      .split("")
      .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)
      .join(""),
  );
}
