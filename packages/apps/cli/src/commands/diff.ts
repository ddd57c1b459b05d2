import type { Command } from "commander";
import type { PowersDiff } from "@mortise/powers";
import type { Session } from "../session.js";
import { toned, type Text } from "../terminal/screen.js";
import { drawChanges } from "../views/powers.js";

const VERDICTS: Record<PowersDiff["verdict"], readonly [Text, string]> = {
  equal: [toned("good", "equal:"), "the powers are the same."],
  narrowed: [toned("good", "narrowed:"), "it can do less, so an upgrade needs no approval."],
  widened: [toned("caution", "widened:"), "it can do more, so an upgrade needs approval."],
};

export function diff(program: Command, session: Session): void {
  program
    .command("diff")
    .description("compare two versions' powers; exits 1 if they widen")
    .argument("<old>", "a package's folder or tarball, or a manifest file")
    .argument("<new>", "the version that would replace it")
    .action(async (before: string, after: string) => {
      const { diffPaths } = await import("../authoring/diff.js");
      const { verdict, changes } = await diffPaths(before, after);
      if (verdict === "widened") session.exitCode = 1;
      const listed = changes.map(({ change, key, sentence }) => ({ change, key, sentence }));
      session.report({ verdict, changes: listed }, (screen) => {
        screen.item(...VERDICTS[verdict], 0);
        drawChanges(screen, changes);
      });
    });
}
