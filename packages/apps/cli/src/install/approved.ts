import type { Host, InstallResult, InstallSource, Review } from "@mortise/host";
import type { Confinement } from "@mortise/manifest";
import { MortiseError } from "@mortise/surfaces";
import type { Session } from "../session.js";
import { confirm } from "../terminal/prompts.js";
import type { Screen } from "../terminal/screen.js";
import { drawOverlaps, drawReview } from "../views/review.js";

export interface ConsentOptions {
  readonly yes?: boolean;
  readonly share?: readonly string[];
}

/** How to ask the owner for consent. */
export interface Presentation extends ConsentOptions {
  /** Draws extra details between the powers and the question. */
  readonly drawDetails?: (screen: Screen) => void;
  /** Replaces the default question. */
  readonly question?: string;
  readonly confinement?: Confinement | undefined;
  /** The digest of a package that the owner has just approved, which is not asked about again. */
  readonly approved?: string;
}

export interface Installed extends InstallResult {
  readonly status: Exclude<InstallResult["status"], "parked">;
}

/** Shows a package's powers and installs it. Throws if they are not approved. */
export async function installApproved(
  session: Session,
  host: Host,
  source: InstallSource,
  options: Presentation,
): Promise<Installed> {
  let wasShown = false;
  const { status, review } = await host.extensions.install(source, {
    share: options.share,
    confinement: options.confinement,
    user: session.options.user,
    consent: (asked) => {
      wasShown = true;
      return asked.digest === options.approved || askConsent(session, asked, options);
    },
  });
  if (status === "parked") throw await parked(session, host, review);

  const outcome = await describeOutcome({ status, review });
  session.show((screen) => {
    if (status === "unchanged") drawOverlaps(screen, review.overlaps);
    else if (!wasShown && review.digest !== options.approved) drawAll(screen, review, options);
    screen.gap();
    screen.paragraph(outcome);
  });
  return { status, review };
}

async function describeOutcome({ status, review }: Installed): Promise<string> {
  const { id, version, replaces } = review;
  if (status === "unchanged") return `${id} ${version} is already installed.`;
  if (replaces === undefined) return `Installed ${id} ${version}.`;
  // A manifest's version can be any text, and only semantic versions can be compared.
  const { lt, valid } = await import("semver");
  const isOlder = valid(version) && valid(replaces) && lt(version, replaces);
  return `${isOlder ? "Downgraded" : "Upgraded"} to ${id} ${version}.`;
}

function drawAll(screen: Screen, review: Review, { drawDetails }: Presentation): void {
  drawReview(screen, review);
  drawDetails?.(screen);
}

/** Shows a package's powers and asks for consent. A first install throws if nobody can be asked. */
export async function askConsent(
  session: Session,
  review: Review,
  options: Presentation,
): Promise<boolean> {
  const { yes, question } = options;
  const { id, replaces } = review;
  if (!yes && session.canPrompt) {
    // Draw on standard error, next to the question, because standard output may be redirected.
    drawAll(session.aside, review, options);
    const verb = replaces === undefined ? "Install" : "Upgrade";
    return confirm(session.io, question ?? `${verb} ${id} with these powers?`);
  }
  session.show((screen) => drawAll(screen, review, options));
  if (yes || replaces !== undefined) return yes === true;
  throw new MortiseError(
    "consent_required",
    `"${id}" was not installed: its powers need approval. To approve them, run this again with --yes, placed before any "--".`,
  );
}

export async function parked(session: Session, host: Host, review: Review): Promise<MortiseError> {
  const { id, version, digest } = review;
  const waiting = (await host.approvals.list()).find(
    (approval) => approval.kind === "upgrade" && approval.review.digest === digest,
  );
  const command = session.suggest(waiting ? ["approvals", "approve", waiting.id] : ["approvals"]);
  return new MortiseError(
    "upgrade_parked",
    `${id} ${version} asks for more than was approved, so the upgrade is pending and the installed version keeps serving. To approve it, run this again with --yes before any "--", or run:\n  ${command}`,
  );
}
