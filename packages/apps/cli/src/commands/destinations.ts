import type { Command } from "commander";
import type { Session } from "../session.js";

export function destinations(program: Command, session: Session): void {
  const command = program
    .command("destinations")
    .description('list or forget the destinations that were approved with "always"');

  command
    .command("list", { isDefault: true })
    .description("list them (the default)")
    .action(async () => {
      const { user } = session;
      const known = await (await session.openHost()).policy.destinations(user);
      session.report({ ok: true, destinations: known }, (screen) => {
        if (known.length === 0) return screen.paragraph(`${user} has approved no destinations.`);
        screen.table(
          ["extension", "destination"],
          known.map(({ extension, destination }) => [extension, destination]),
        );
      });
    });

  command
    .command("forget")
    .description("make calls to a destination ask again")
    .argument("<extension>", "the extension for which it was approved")
    .argument("[destination]", "as `destinations` lists it; all of the extension's by default")
    .action(async (extension: string, destination: string | undefined) => {
      const { user } = session;
      await (await session.openHost()).policy.forget({ user, extension, destination });
      session.report({ ok: true, extension, destination }, (screen) => {
        const what = destination ?? "all destinations";
        screen.paragraph(`For ${user}, ${extension} has forgotten ${what}.`);
      });
    });
}
