import type { Command } from "commander";
import type { Approval, Host } from "@mortise/host";
import { MortiseError } from "@mortise/surfaces";
import { usageError } from "../errors.js";
import { OWNER, type Session } from "../session.js";
import { drawApproval, describeApproval } from "../views/approval.js";

export function approvals(program: Command, session: Session): void {
  const command = program
    .command("approvals")
    .description("list, approve or deny waiting calls, upgrades and changed tools");

  command
    .command("list", { isDefault: true })
    .description("list what is waiting (the default)")
    .action(async () => {
      const waiting = await pendingFor(await session.openHost(), session.user);
      session.report({ ok: true, approvals: waiting }, (screen) => {
        if (waiting.length === 0) screen.paragraph("Nothing is waiting for approval.");
        for (const approval of waiting) {
          const { user, offersAlways } = describeApproval(approval);
          const suggest = (verb: string, ...flags: string[]): void =>
            screen.literal(session.suggest(["approvals", verb, approval.id, ...flags], user));
          drawApproval(screen, approval);
          suggest("approve");
          if (offersAlways) suggest("approve", "--always");
          suggest("deny");
        }
      });
    });

  command
    .command("approve")
    .description("approve a call, an upgrade or a server's tools")
    .argument("<id>", "as `approvals` shows it")
    .option("--always", "also allow later calls of the same kind without asking")
    .action(async (id: string, { always = false }: { always?: boolean }) => {
      const host = await session.openHost();
      const approval = await find(host, session.user, id);
      if (always && approval.kind !== "call") throw usageError("--always is only for a call.");
      await host.approvals.approve(id, { by: session.user, always });
      const { subject, effect } = describeApproval(approval);
      session.report({ ok: true, id, kind: approval.kind, always }, (screen) => {
        screen.paragraph(`Approved ${subject}${always ? ", and later ones" : ""}. ${effect}`);
      });
    });

  command
    .command("deny")
    .description("deny a call, an upgrade or a server's tools")
    .argument("<id>", "as `approvals` shows it")
    .action(async (id: string) => {
      const host = await session.openHost();
      const approval = await find(host, session.user, id);
      await host.approvals.deny(id, { by: session.user });
      session.report({ ok: true, id, kind: approval.kind }, (screen) => {
        screen.paragraph(`Denied ${describeApproval(approval).subject}.`);
      });
    });
}

/** Lists pending approvals: all of them for the owner, and their own calls for any other user. */
export function pendingFor(host: Host, user: string): Promise<Approval[]> {
  return host.approvals.list(user === OWNER ? {} : { user });
}

async function find(host: Host, user: string, id: string): Promise<Approval> {
  const found = (await pendingFor(host, user)).find((approval) => approval.id === id);
  if (found) return found;
  throw new MortiseError(
    "unknown_approval",
    `No approval with that id is waiting for ${user}. It may have been answered or expired, or its extension may have changed.`,
  );
}
