import type { Command } from "commander";
import { listStillToSetUp } from "../host-file/set-up.js";
import type { Session } from "../session.js";

export function exportHost(program: Command, session: Session): void {
  program
    .command("export")
    .description(
      "print this host's extensions, settings and rules as a mortise.toml, with no secret",
    )
    .action(async () => {
      const host = await session.openHost();
      const file = await host.configuration.export();
      const { formatHostFile } = await import("@mortise/policy");
      const left = await listStillToSetUp(host, session.user);
      if (session.options.json) return session.report({ ok: true, file, notIncluded: left });
      const notes = left.map((line) => `#   ${line}\n`).join("");
      const footer =
        notes && `\n# This file holds no secret. On a new host, set these up too:\n${notes}`;
      session.io.stdout.write(formatHostFile(file) + footer);
    });
}
