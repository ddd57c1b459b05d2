import { Option, type Command } from "commander";
import type { Explanation } from "@mortise/host";
import { resolveToolId } from "../input/names.js";
import { nonEmpty } from "../input/options.js";
import { readToolInput, type InputOptions } from "../input/tool-input.js";
import type { Session } from "../session.js";
import { toned, type Text } from "../terminal/screen.js";

interface Options extends InputOptions {
  readonly exposed?: boolean;
  readonly session?: string;
  readonly client: string;
}

const DECISIONS: Record<Explanation["decision"], Text> = {
  allow: toned("good", "allow"),
  ask: toned("caution", "ask"),
  deny: toned("bad", "deny"),
};

export function explain(program: Command, session: Session): void {
  program
    .command("explain")
    .description("say whether a call would run, ask or be refused, and why; it runs nothing")
    .argument("<tool>", "as `tools` lists them")
    .option("--input <json>", "its arguments, as a JSON object")
    .addOption(new Option("--stdin", "read that object from standard input").conflicts("input"))
    .option("--exposed", "as if the agent had read outside content")
    .option("--session <id>", "as if made in this session, as `audit` shows it", nonEmpty)
    .option("--client <name>", "as if made by this client, such as token or chat", "command")
    .action(async (given: string, options: Options) => {
      const { user } = session;
      const input = await readToolInput(session.io, options);
      const host = await session.openHost();
      const tool = await resolveToolId(host, user, given);
      const { exposed, client } = options;
      const request = {
        user,
        tool,
        input,
        exposed,
        client,
        session: options.session,
        project: process.cwd(),
      };
      const explanation = await host.policy.explain(request);
      const { decision, reason, destinations } = explanation;
      session.report({ ok: true, user, tool, ...explanation }, (screen) => {
        screen.item(toned("faint", "decision    "), DECISIONS[decision], 0);
        screen.item(toned("faint", "why         "), reason, 0);
        screen.item(toned("faint", "user        "), user, 0);
        if (destinations.length === 0) return;
        screen.item(toned("faint", "destinations"), destinations.join(", "), 0);
      });
    });
}
