import type { Log } from "@mortise/adapters";
import type { Child } from "../children/child.js";
import { readLines } from "../children/lines.js";

const MAX_LINE_BYTES = 64 * 1024;

/** Logs what a child prints, apart from the lines that `takes` claims. */
export function logOutput(child: Child, log: Log, takes?: (line: string) => boolean): void {
  readLines(child.stdout, {
    maxBytes: MAX_LINE_BYTES,
    tooLong: () => log("info", "(a line of over 64 KiB)"),
    line(text) {
      if (!takes?.(text)) log("info", text);
    },
  });
}
