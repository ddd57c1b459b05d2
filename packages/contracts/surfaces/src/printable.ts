const LINE_BREAKS = /[\t\n\v\f\r\u0085\u2028\u2029]+/gu;
// Tag characters are invisible too, and can spell out a whole hidden sentence.
const INVISIBLE = /[\p{Cc}\p{Bidi_Control}\u{E0000}-\u{E007F}]/gu;

/**
 * Makes a stranger's text safe to show on one line: it cannot move the cursor, start a line of its
 * own or reorder the words around it.
 */
export function printable(text: string): string {
  return text.replace(LINE_BREAKS, " ").replace(INVISIBLE, "");
}
