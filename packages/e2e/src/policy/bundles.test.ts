import { expect, test } from "vitest";
import { catalog } from "@mortise/catalog";
import { isWritingEffect } from "@mortise/surfaces";

test("every bundled tool that writes over the network marks its destinations, unless it has none", () => {
  const unmarked = catalog
    .flatMap(({ bundle }) => bundle.manifest.tools)
    .filter(({ effects }) => effects.includes("network") && effects.some(isWritingEffect))
    .filter(({ visibility, destinations }) => visibility === "model" && !destinations);
  // Each of these acts only on the user's own account, or carries no text.
  expect(unmarked.map(({ id }) => id)).toEqual([
    "github.create_repo",
    "github.resolve_review_thread",
    "github.unresolve_review_thread",
    "gmail.trash_message",
    "google-docs.create_document",
    "google-sheets.create_spreadsheet",
    "slack.open_dm",
  ]);
});
