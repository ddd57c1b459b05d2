import type { Command } from "commander";
import type { Decision, ToolInfo } from "@mortise/host";
import { assertInstalled } from "../input/names.js";
import { toLimits, repeated, type LimitOptions } from "../input/options.js";
import type { Session } from "../session.js";
import { toned, type Text } from "../terminal/screen.js";

const PERMISSIONS: Record<Decision, Text> = {
  allow: toned("good", "allow"),
  trust: toned("good", "trust"),
  ask: toned("caution", "ask"),
  ask_always: toned("caution", "ask always"),
  deny: toned("bad", "deny"),
};

export function tools(program: Command, session: Session): void {
  program
    .command("tools")
    .description("list tools and their permissions; --json adds their schemas")
    .option("--extension <id>", "only this extension's tools; repeatable", repeated)
    .option("--read-only", "only tools that change nothing")
    .option("--all", "include denied tools, which a model does not see")
    .action(async (options: LimitOptions & { all?: boolean }) => {
      const { user } = session;
      const host = await session.openHost();
      await assertInstalled(host, user, options.extension);
      const listed = await host.tools.list(user, {
        denied: options.all,
        unavailable: true,
        limits: toLimits(options),
        project: process.cwd(),
      });
      session.report({ ok: true, tools: listed }, (screen) => {
        if (listed.length === 0) return screen.paragraph("There are no tools.");
        screen.table(
          ["tool", "permission", "description"],
          listed.map((tool) => [
            tool.id,
            PERMISSIONS[tool.permission],
            firstSentence(tool.description),
          ]),
        );
        for (const note of [...describeRules(listed), ...describeUnavailable(listed)])
          screen.paragraph(session.completeCommands(note));
      });
    });
}

function describeRules(listed: readonly ToolInfo[]): string[] {
  return [...new Set(listed.flatMap(({ rule }) => rule ?? []))].map((name) => {
    const { length } = listed.filter(({ rule }) => rule === name);
    return `The rule "${name}" decides ${length} of these.`;
  });
}

/** Groups unavailable tools by reason, since an extension's tools usually share one. */
function describeUnavailable(listed: readonly ToolInfo[]): string[] {
  const reasons = new Set(listed.flatMap(({ unavailable }) => unavailable ?? []));
  return [...reasons].map((reason) => {
    const ids = listed.filter(({ unavailable }) => unavailable === reason).map(({ id }) => id);
    return `Not offered to a model: ${ids.join(", ")}. ${reason}`;
  });
}

/** Returns the first sentence. The rest of a description is guidance for a model. */
function firstSentence(description: string): string {
  return description.trim().split(/(?<=\.)\s+(?=\p{Lu})/u)[0] ?? "";
}
