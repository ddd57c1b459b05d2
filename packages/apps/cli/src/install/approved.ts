import type { Host, InstallResult, InstallSource, Review } from "@mortise/host";
import { MortiseError } from "@mortise/surfaces";
import type { Session } from "../session.js";
import { confirm } from "../terminal/prompts.js";
import { drawOverlaps, drawReview } from "../views/review.js";

export interface ConsentOptions {
  readonly yes?: boolean;
  readonly share?: readonly string[];
}

export interface Installed extends InstallResult {
  readonly status: Exclude<InstallResult["status"], "parked">;
}

const OUTCOMES: Record<Installed["status"], (name: string) => string> = {
  installed: (name) => `Installed ${name}.`,
  upgraded: (name) => `Upgraded to ${name}.`,
  unchanged: (name) => `${name} is already installed.`,
};

/** Shows a package's powers and installs it. Throws if they are not approved. */
export async function installApproved(
  session: Session,
  host: Host,
  source: InstallSource,
  options: ConsentOptions,
): Promise<Installed> {
  let wasShown = false;
  const { status, review } = await host.extensions.install(source, {
    share: options.share,
    user: session.options.user,
    consent: (asked) => {
      wasShown = true;
      return consent(session, asked, options);
    },
  });
  if (status === "parked") throw await parked(session, host, review);

  session.show((screen) => {
    if (status === "unchanged") drawOverlaps(screen, review.overlaps);
    else if (!wasShown) drawReview(screen, review);
    screen.gap();
    screen.paragraph(OUTCOMES[status](`${review.id} ${review.version}`));
  });
  return { status, review };
}

async function consent(
  session: Session,
  review: Review,
  { yes }: ConsentOptions,
): Promise<boolean> {
  const { id, replaces } = review;
  if (!yes && session.canPrompt) {
    // What is approved must be where the question is, even if standard output goes to a file.
    drawReview(session.aside, review);
    const verb = replaces === undefined ? "Install" : "Upgrade";
    return confirm(session.io, `${verb} ${id} with these powers?`);
  }
  session.show((screen) => drawReview(screen, review));
  if (yes || replaces !== undefined) return yes === true;
  throw new MortiseError(
    "consent_required",
    `"${id}" was not installed: its powers need approval. To give it, run this again with --yes, placed before any "--".`,
  );
}

async function parked(session: Session, host: Host, review: Review): Promise<MortiseError> {
  const { id, version, digest } = review;
  const waiting = (await host.approvals.list()).find(
    (approval) => approval.kind === "upgrade" && approval.review.digest === digest,
  );
  const command = session.suggest(waiting ? ["approvals", "approve", waiting.id] : ["approvals"]);
  return new MortiseError(
    "upgrade_parked",
    `${id} ${version} asks for more than was approved, so it is parked and the installed one keeps serving. To approve it, run this again with --yes before any "--", or run:\n  ${command}`,
  );
}
