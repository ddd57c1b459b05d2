import type { PlannedChange } from "@mortise/host";
import { toned, type Screen, type Text } from "../terminal/screen.js";
import { drawReview } from "../views/review.js";

const MARKERS: Record<PlannedChange["change"], Text> = {
  add: toned("good", "+"),
  change: toned("caution", "~"),
  remove: toned("bad", "-"),
};

/** Shows each package's powers, and then every change. */
export function drawPlan(screen: Screen, changes: readonly PlannedChange[]): void {
  for (const { review } of changes) if (review) drawReview(screen, review);
  screen.heading("What applying the file changes");
  for (const { change, sentence, deletes = [] } of changes) {
    screen.item(MARKERS[change], sentence);
    for (const { description } of deletes) {
      screen.item(toned("bad", "permanently deletes"), description, 4);
    }
  }
  screen.gap();
}
