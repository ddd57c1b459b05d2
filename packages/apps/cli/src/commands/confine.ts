import type { Command } from "commander";
import { drawNextSteps } from "../doctor/setup.js";
import { findExtension } from "../input/names.js";
import { askConsent, parked } from "../install/approved.js";
import { discover } from "../servers/discover.js";
import {
  addGrantOptions,
  readGrants,
  withProposedGrants,
  type GrantOptions,
} from "../servers/grants.js";
import type { Session } from "../session.js";

interface Options extends GrantOptions {
  readonly yes?: boolean;
  readonly reset?: boolean;
}

export function confine(program: Command, session: Session): void {
  addGrantOptions(program.command("confine"))
    .description("run a local server in a sandbox, or change what it may reach there")
    .argument("<id>", "the extension")
    .option("--reset", "drop the grants that were added before")
    .option("-y, --yes", "approve the grants without being asked")
    .action(async (id: string, options: Options) => {
      const host = await session.openHost();
      const { findProgram } = await import("@mortise/manifest/internal");
      const server = findProgram((await findExtension(host, session.user, id)).manifest);
      const given = readGrants(options) ?? {};
      const grants = server && !server.sandbox ? await withProposedGrants(given, server) : given;
      const question = `Run ${id} with these powers?`;
      const { status, review } = await host.extensions.confine(id, grants, {
        reset: options.reset,
        consent: (asked) => askConsent(session, asked, { ...options, question }),
      });
      if (status === "parked") throw await parked(session, host, review);
      session.show((screen) =>
        screen.paragraph(`${id} is ${grants.unconfined ? "not " : ""}confined.`),
      );
      const servers = await discover(session, host, id, "none");
      session.report({ ok: true, status, id, review, servers });
      await drawNextSteps(session, host, [id]);
    });
}
