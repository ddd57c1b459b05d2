import type { Command } from "commander";
import { cancelled } from "../errors.js";
import { findExtension } from "../input/names.js";
import type { Session } from "../session.js";
import { confirm } from "../terminal/prompts.js";

export function remove(program: Command, session: Session): void {
  program
    .command("remove")
    .description("remove an extension, its data, and accounts that only it uses")
    .argument("<id>", "the extension")
    .option("-y, --yes", "do not ask first at a terminal")
    .action(async (id: string, { yes }: { yes?: boolean }) => {
      const host = await session.openHost();
      const { user } = session.options;
      if (!yes && session.canPrompt) {
        await findExtension(host, session.user, id);
        if (!(await confirm(session.io, `Remove ${id} and delete its data?`))) throw cancelled();
      }
      await host.extensions.remove(id, { user });
      session.report({ ok: true, id }, (screen) => {
        screen.paragraph(`Removed ${id}${user === undefined ? "" : ` for ${user}`}.`);
      });
    });
}
