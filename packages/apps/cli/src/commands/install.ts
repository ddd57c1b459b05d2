import type { Command } from "commander";
import type { Host, InstallResult, Review } from "@mortise/host";
import { MortiseError } from "@mortise/surfaces";
import { drawNextSteps } from "../doctor/setup.js";
import { nonEmpty, repeated } from "../input/options.js";
import { sourceOf } from "../input/source.js";
import type { Session } from "../session.js";
import { confirm } from "../terminal/prompts.js";
import { drawOverlaps, drawReview } from "../views/review.js";

interface Options {
  readonly yes?: boolean;
  readonly share?: readonly string[];
}

const OUTCOMES: Record<Exclude<InstallResult["status"], "parked">, (name: string) => string> = {
  installed: (name) => `Installed ${name}.`,
  upgraded: (name) => `Upgraded to ${name}.`,
  unchanged: (name) => `${name} is already installed.`,
};

export function install(program: Command, session: Session): void {
  program
    .command("install")
    .description("install or upgrade an extension, once its powers are approved")
    .argument("<source>", "a bundle's id, or a package's folder", nonEmpty)
    .option("-y, --yes", "approve its powers without being asked")
    .option(
      "--share <name>",
      "give it other extensions' accounts with this vendor, or their admin group; repeatable",
      repeated,
    )
    .action(async (given: string, options: Options) => {
      const source = await sourceOf(given);
      const host = await session.openHost();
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

      const { id, version, digest } = review;
      session.report({ ok: true, status, id, version, digest, review }, (screen) => {
        if (status === "unchanged") drawOverlaps(screen, review.overlaps);
        else if (!wasShown) drawReview(screen, review);
        screen.gap();
        screen.paragraph(OUTCOMES[status](`${id} ${version}`));
      });
      await drawNextSteps(session, host, id);
    });
}

async function consent(session: Session, review: Review, { yes }: Options): Promise<boolean> {
  const { id, replaces } = review;
  const asks = !yes && session.canPrompt;
  // What is approved must be where the question is, even if standard output goes to a file.
  if (asks) drawReview(session.aside, review);
  else session.show((screen) => drawReview(screen, review));

  if (asks)
    return confirm(
      session.io,
      `${replaces === undefined ? "Install" : "Upgrade"} ${id} with these powers?`,
    );
  if (yes || replaces !== undefined) return yes === true;
  throw new MortiseError(
    "consent_required",
    `"${id}" was not installed: its powers need approval. Run this again with --yes to give it.`,
  );
}

async function parked(session: Session, host: Host, review: Review): Promise<MortiseError> {
  const { id, version, replaces, digest } = review;
  const waiting = (await host.approvals.list()).find(
    (approval) => approval.kind === "upgrade" && approval.review.digest === digest,
  );
  const command = session.suggest(waiting ? ["approvals", "approve", waiting.id] : ["approvals"]);
  return new MortiseError(
    "upgrade_parked",
    `${id} ${version} asks for more than was approved, so it is parked and ${replaces} keeps serving. To approve it, install it again with --yes, or run:\n  ${command}`,
  );
}
