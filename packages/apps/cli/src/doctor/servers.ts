import type { ServerStatus } from "@mortise/host";
import type { Session } from "../session.js";
import { count } from "../views/words.js";
import type { Finding } from "./finding.js";

/** What keeps one MCP server of the extension `subject` from serving all its tools. */
export function serverFindings(session: Session, subject: string, server: ServerStatus): Finding[] {
  const { namespace, isDiscovered, problem, tools, withheld, approval, skipped } = server;
  const refresh = session.suggest(["refresh", subject]);
  const findings = skipped.map(({ name, reason }): Finding => {
    const message = `${namespace} cannot offer ${name}. ${reason}`;
    return { severity: "warning", code: "tool_skipped", subject, message, fix: null };
  });
  if (problem !== undefined || !isDiscovered) {
    const message = `The tools of ${namespace} ${problem === undefined ? "have not been listed yet." : `could not be listed. ${problem}`}`;
    findings.push({ severity: "error", code: "server_unlisted", subject, message, fix: refresh });
  }
  if (withheld.length > 0) {
    findings.push({
      severity: tools.length === 0 ? "error" : "warning",
      code: "tools_withheld",
      subject,
      message: `${namespace} has ${count(withheld.length, "new or changed tool")}, withheld until approved.`,
      fix: approval ? session.suggest(["approvals"]) : refresh,
    });
  }
  return findings;
}
