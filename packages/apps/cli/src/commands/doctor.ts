import type { Command } from "commander";
import type { Host } from "@mortise/host";
import { outboxFindings } from "../doctor/channels.js";
import { denyRules, SHELL_WARNING } from "../doctor/deny-rules.js";
import { fault, warning, type Finding } from "../doctor/finding.js";
import { probeServers, probeWrite } from "../doctor/probes.js";
import { sandboxFindings } from "../doctor/sandbox.js";
import { setupFindings } from "../doctor/setup.js";
import { explain } from "../errors.js";
import type { Session } from "../session.js";
import { toned } from "../terminal/screen.js";
import { describeApproval } from "../views/approval.js";
import { count } from "../views/words.js";
import { pendingFor } from "./approvals.js";

const SERVER_TIME_LIMIT_MS = 20_000;

export function doctor(program: Command, session: Session): void {
  program
    .command("doctor")
    .description("check the store and each MCP server, and report what to fix")
    .action(async () => {
      const { home } = session;
      const findings = await examine(session);
      const database = session.shownDatabase;
      const ok = findings.every(({ severity }) => severity !== "error");
      const verdict = summarize(findings);
      const error = ok ? undefined : { code: "problems_found", message: verdict };
      const shellAccess = { message: SHELL_WARNING, denyRules: denyRules(home) };
      if (!ok) session.exitCode = 1;

      session.report({ ok, error, home, database, findings, shellAccess }, (screen) => {
        screen.item(toned("faint", "State is in"), database ?? home, 0);
        screen.heading("Agents with a shell");
        screen.paragraph(shellAccess.message);
        for (const { client, file, rules } of shellAccess.denyRules) {
          screen.gap();
          screen.paragraph(`${client}, in ${file}:`);
          screen.literal(rules);
        }
        if (findings.length > 0) screen.heading("Findings");
        for (const { severity, message, fix } of findings) {
          screen.item(toned(severity === "error" ? "bad" : "caution", `${severity}:`), message, 0);
          if (fix) screen.literal(fix);
        }
        screen.heading(verdict);
      });
    });
}

function summarize(findings: readonly Finding[]): string {
  if (findings.length === 0) return "Nothing needs fixing.";
  const errors = findings.filter(({ severity }) => severity === "error").length;
  const warnings = findings.length - errors;
  if (errors === 0) return `Found ${count(warnings, "warning")}.`;
  return `Found ${count(errors, "problem")}${warnings > 0 ? ` and ${count(warnings, "warning")}` : ""}.`;
}

async function examine(session: Session): Promise<Finding[]> {
  let unwritable: Finding[] = [];
  try {
    const host = await session.openHost({ callTimeoutMs: SERVER_TIME_LIMIT_MS });
    unwritable = await probeWrite(session);
    // Listing tools writes to the store, so on a full disk every server would appear broken.
    const unreachable = unwritable.length > 0 ? [] : await probeServers(session, host);
    const setup = await setupFindings(session, host);
    return [
      ...unwritable,
      ...setup,
      ...(await sandboxFindings(session, host)),
      ...(await withoutKnownCause(host, session.user, unreachable, setup)),
      ...(await approvalFindings(session, host)),
      ...(await outboxFindings(session, host)),
    ];
  } catch (error) {
    // The cause may be a wrong key, a damaged store, a bad setting or an unreadable home.
    const { code, message } = explain(error);
    const subject = session.shownDatabase ?? session.home;
    return [...unwritable, fault(code, subject, message)];
  }
}

/**
 * Drops "unreachable" findings for servers that lack an account or a setting, which is the cause.
 */
async function withoutKnownCause(
  host: Host,
  user: string,
  unreachable: readonly Finding[],
  setup: readonly Finding[],
): Promise<Finding[]> {
  const vendors = await host.accounts.list(user);
  const explained = setup
    .filter(({ severity }) => severity === "error")
    .flatMap(({ code, subject }) => {
      if (code === "config_missing") return [subject];
      const isAboutAccount = code.startsWith("account_");
      return vendors.flatMap(({ id, extensions }) =>
        isAboutAccount && id === subject ? extensions : [],
      );
    });
  return unreachable.filter(({ subject }) => !explained.includes(subject));
}

async function approvalFindings(session: Session, host: Host): Promise<Finding[]> {
  // Tools that await approval are already reported by `serverFindings`.
  const pending = (await pendingFor(host, session.user)).filter(({ kind }) => kind !== "tools");
  return pending.map((approval) => {
    const message = `Waiting for approval: ${describeApproval(approval).subject}.`;
    return warning("approval_pending", approval.id, message, session.suggest(["approvals"]));
  });
}
