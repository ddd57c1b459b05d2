import type { Finding } from "../doctor/finding.js";
import type { Screen } from "../terminal/screen.js";

/** What is left to set up, each with the command that does it. */
export function drawNext(screen: Screen, findings: readonly Finding[]): void {
  if (findings.length > 0) screen.heading("Next");
  for (const { message, fix } of findings) {
    screen.paragraph(message);
    if (fix) screen.literal(fix);
  }
}
