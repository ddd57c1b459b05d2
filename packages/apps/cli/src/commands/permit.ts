import { Argument, type Command } from "commander";
import type { Host } from "@mortise/host";
import type { Setting } from "@mortise/policy";
import { usageError } from "../errors.js";
import { resolveToolId } from "../input/names.js";
import type { Session } from "../session.js";
import { toned } from "../terminal/screen.js";

type Choice = Setting | "default";

const MEANINGS: Record<Choice, string> = {
  allow: "now runs without asking, unless the guard or a rule stops a call",
  trust: "now runs without asking whatever the agent has read, unless a rule stops a call",
  ask: "now asks before it runs",
  deny: "is now refused, and hidden from the model",
  default: "is back to its default",
};

export function permit(program: Command, session: Session): void {
  program
    .command("permit")
    .description("set whether a tool runs, asks first, or is refused")
    .argument("<tool>", "as `tools` lists them; with --everyone, * stands for any text")
    .addArgument(new Argument("<permission>").choices(Object.keys(MEANINGS)))
    .option("--everyone", "write a rule that binds every user, instead of one user's own setting")
    .action(async (given: string, permission: Choice, { everyone }: { everyone?: boolean }) => {
      if (everyone && session.options.user !== undefined) {
        throw usageError("Give either --everyone or --user.");
      }
      if (!everyone && given.includes("*")) {
        throw usageError("A pattern makes a rule, so it needs --everyone.");
      }
      const host = await session.openHost();
      const tool = await resolveToolId(host, session.user, given);
      await (everyone ? permitEveryone : permitOne)(session, host, { tool, permission });
    });
}

interface Wanted {
  readonly tool: string;
  readonly permission: Choice;
}

async function permitOne(session: Session, host: Host, wanted: Wanted): Promise<void> {
  const { user } = session;
  await host.tools.permit({ ...wanted, user });
  session.report({ ok: true, ...wanted, user }, (screen) => {
    screen.paragraph(`For ${user} only, ${wanted.tool} ${MEANINGS[wanted.permission]}.`);
    if (session.options.user !== undefined || wanted.permission === "default") return;
    screen.paragraph(toned("faint", "To bind every user, add --everyone."));
  });
}

async function permitEveryone(session: Session, host: Host, wanted: Wanted): Promise<void> {
  const { tool, permission } = wanted;
  const warnings = await host.policy.permit(wanted);
  session.report({ ok: true, ...wanted, everyone: true, warnings }, (screen) => {
    const subject = tool.includes("*") ? `each tool that fits ${tool}` : tool;
    screen.paragraph(`For every user, ${subject} ${MEANINGS[permission]}.`);
    if (permission === "allow" || permission === "trust") {
      screen.paragraph("A user's own ask or deny still holds.");
    }
    for (const { message } of warnings) screen.item(toned("caution", "warning:"), message, 0);
  });
}
