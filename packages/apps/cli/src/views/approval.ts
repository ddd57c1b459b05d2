import type { Approval, ToolChange } from "@mortise/host";
import { previewInput, printableJson, type JsonObject } from "@mortise/surfaces";
import { toned, type Screen } from "../terminal/screen.js";
import { drawReview } from "./review.js";
import { formatTime } from "./words.js";

const MAX_OVERVIEW_BYTES = 3_000;

/** How the command displays one kind of approval. */
interface ApprovalView {
  /** Such as "the upgrade of tides to 2.0.0". */
  readonly subject: string;
  /** A sentence that says what approving it does. */
  readonly effect: string;
  /** The only user who may answer it. If absent, the owner answers. */
  readonly user?: string;
  readonly offersAlways: boolean;
  /** Shows everything that is being approved. */
  draw(screen: Screen): void;
}

/** An upgrade that only adds grants is named by them, since a refused server asks for these. */
function describeUpgrade({ extension, review }: Extract<Approval, { kind: "upgrade" }>): string {
  const { changes } = review.diff;
  const isGrant = changes.length > 0 && changes.every(({ key }) => key.startsWith("sandbox:"));
  if (!isGrant || review.version !== review.replaces)
    return `the upgrade of ${extension} to ${review.version}`;
  return `a grant to ${extension}, so that ${changes.map(({ sentence }) => sentence).join(" and ")}`;
}

export function describeApproval(approval: Approval): ApprovalView {
  switch (approval.kind) {
    case "call":
      return {
        subject: `the call to ${approval.tool}`,
        effect: "It runs when it is made again.",
        user: approval.user,
        offersAlways: approval.offersAlways,
        draw(screen) {
          const { user, client, accounts, expiresAt, input, reason, alwaysMeans } = approval;
          screen.item(toned("faint", "user   "), user, 0);
          if (client !== undefined) screen.item(toned("faint", "client "), client, 0);
          for (const account of accounts) screen.item(toned("faint", "account"), account, 0);
          screen.item(toned("faint", "expires"), formatTime(expiresAt), 0);
          if (reason !== undefined) screen.item(toned("caution", "why    "), reason, 0);
          if (alwaysMeans !== undefined) screen.item(toned("faint", "always "), alwaysMeans, 0);
          drawInput(screen, input);
        },
      };
    case "upgrade":
      return {
        subject: describeUpgrade(approval),
        effect: "It is serving now.",
        offersAlways: false,
        draw(screen) {
          const { user, share } = approval.grants;
          if (user !== undefined) screen.item(toned("faint", "for user"), user, 0);
          for (const name of share) screen.item(toned("caution", "with --share"), name, 0);
          drawReview(screen, approval.review);
        },
      };
    case "tools":
      return {
        subject: `the new or changed tools of ${approval.extension}`,
        effect: "They are served now.",
        offersAlways: false,
        draw: (screen) => drawToolChanges(screen, approval.changes),
      };
  }
}

export function drawApproval(screen: Screen, approval: Approval): void {
  const view = describeApproval(approval);
  screen.heading(`${approval.id}: ${view.subject}`);
  view.draw(screen);
}

/** Shows the full input, then a shortened copy if long values could scroll fields out of view. */
function drawInput(screen: Screen, input: JsonObject): void {
  screen.block(printableJson(input, 2));
  const overview = previewInput(input, MAX_OVERVIEW_BYTES);
  if (!overview?.isShortened) return;
  screen.paragraph(toned("faint", "The same input, with its long values shortened:"));
  screen.block(overview.text);
}

function drawToolChanges(screen: Screen, changes: readonly ToolChange[]): void {
  for (const { change, sentence, differences } of changes) {
    screen.item(toned("caution", change), sentence);
    for (const { path, before, after } of differences) {
      if (before !== undefined) screen.item(toned("bad", "-"), `${path}: ${before}`, 4);
      if (after !== undefined) screen.item(toned("good", "+"), `${path}: ${after}`, 4);
    }
  }
}
