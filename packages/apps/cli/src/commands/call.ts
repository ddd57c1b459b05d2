import { Option, type Command } from "commander";
import type { CallApproval, Host } from "@mortise/host";
import { MortiseError, printableJson } from "@mortise/surfaces";
import { cancelled } from "../errors.js";
import { resolveToolId } from "../input/names.js";
import { readToolInput, type InputOptions } from "../input/tool-input.js";
import type { Session } from "../session.js";
import { confirm } from "../terminal/prompts.js";
import { drawApproval } from "../views/approval.js";

interface Options extends InputOptions {
  readonly approve?: boolean;
}

export function call(program: Command, session: Session): void {
  program
    .command("call")
    .description("call a tool as the model would")
    .argument("<tool>", "as `tools` lists them")
    .option("--input <json>", "its arguments, as a JSON object")
    .addOption(new Option("--stdin", "read that object from standard input").conflicts("input"))
    .option("--approve", "approve the call if the tool needs approval")
    .action(async (given: string, options: Options) => {
      const { user } = session;
      const input = await readToolInput(session.io, options);
      const host = await session.openHost();
      const tool = await resolveToolId(host, user, given);
      const request = {
        user,
        tool,
        input,
        client: "command",
        project: process.cwd(),
        signal: session.io.interrupted(),
      };

      let result = await host.tools.call(request);
      if (!result.ok && result.approval) {
        await approve(session, host, result.approval, options);
        result = await host.tools.call(request);
      }
      if (!result.ok) {
        const { code, message } = result.error;
        const fix = code === "unknown_tool" ? `\n  ${session.suggest(["tools"])}` : "";
        throw new MortiseError(code, message + fix);
      }
      const { output } = result;
      session.report({ ok: true, output }, (screen) => {
        screen.block(typeof output === "string" ? output : printableJson(output, 2));
      });
    });
}

async function approve(
  session: Session,
  host: Host,
  approval: CallApproval,
  options: Options,
): Promise<void> {
  const { id, tool, user: by, reason } = approval;
  if (options.approve) return host.approvals.approve(id, { by });
  if (!session.canPrompt) {
    throw new MortiseError(
      "approval_required",
      `${tool} has not run, because it needs approval. ${reason ? `${reason} ` : ""}Call it again with --approve, or first run:\n  ${session.suggest(["approvals", "approve", id])}`,
    );
  }
  drawApproval(session.aside, approval);
  if (await confirm(session.io, "Run it?")) return host.approvals.approve(id, { by });
  await host.approvals.deny(id, { by, reported: true });
  throw cancelled();
}
