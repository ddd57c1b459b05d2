import type { Command } from "commander";
import type { Session } from "../session.js";

export function rules(program: Command, session: Session): void {
  program
    .command("rules")
    .description("list the rules that bind every user, and how many calls each has decided")
    .action(async () => {
      const listed = await (await session.openHost()).policy.rules();
      session.report({ ok: true, rules: listed }, (screen) => {
        if (listed.length === 0) {
          return screen.paragraph(
            "There are no rules. Add some with `apply` or `permit --everyone`.",
          );
        }
        screen.table(
          ["calls", "rule"],
          listed.map(({ count, name, description }) => [
            String(count),
            name === description ? name : `${name}: ${description}`,
          ]),
        );
      });
    });
}
