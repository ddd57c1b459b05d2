import { parse } from "@bufbuild/cel";
import type { HostFileIssue } from "@mortise/policy";
import { errorMessage } from "@mortise/surfaces/internal/errors";
import type { ActiveTool } from "../../registry/snapshot.js";
import { getContract } from "../../registry/tools/contract.js";
import { listSome } from "../../base/text.js";
import { checkTypes, type Expression } from "./check-types.js";

type Finding = Omit<HostFileIssue, "path">;

const PREFIX_OF_PATH = /(path|file|folder|dir|directory)\w*\s*\.\s*startsWith\b/i;

/**
 * Checks a `when` against the tools that its rule selects. A part that is wrong for all of them is
 * an error. A part that is right for some is a warning, because the rule can still do its work.
 */
export function checkWhen(when: string, tools: readonly Pick<ActiveTool, "tool">[]): Finding[] {
  let expression: Expression;
  try {
    expression = parse(when).expr;
  } catch (error) {
    const detail = errorMessage(error).replace(/^<input>:\d+:(\d+):/, "at character $1,");
    const message = `This is not a CEL expression: ${detail}. Write one such as 'input.owner == "acme"'.`;
    return [{ severity: "error", code: "invalid_expression", message }];
  }
  const reports = tools.map(({ tool }) => ({
    id: tool.id,
    report: checkTypes(expression, getContract(tool).inputSchema),
  }));
  const all = reports.length > 0 ? reports : [{ id: "", report: checkTypes(expression, {}) }];
  const parts = new Set(all.flatMap(({ report }) => [...report.problems.keys()]));

  const findings = [...parts].flatMap((part): Finding[] => {
    const failing = all.filter(({ report }) => report.problems.has(part));
    const messages = failing.map(({ report }) => report.problems.get(part) ?? "");
    if (!all.some(({ report }) => report.confirmed.has(part))) {
      // The longest message is one that suggests a name.
      const [message = ""] = messages.toSorted((a, b) => b.length - a.length);
      return [{ severity: "error", code: "type_error", message }];
    }
    if (failing.every(({ report }) => report.guarded.has(part))) return [];
    const [problem] = messages.toSorted((a, b) => a.length - b.length);
    const message = `For ${listSome(failing.map(({ id }) => id))}: ${problem} Where a "when" cannot be evaluated, a deny or ask rule applies, and an allow or trust rule does not.`;
    return [{ severity: "warning", code: "partly_typed", message }];
  });
  if (PREFIX_OF_PATH.test(when)) {
    const message = `"docs/../secret" starts with "docs/" too. For a path, use isUnder("docs") in place of startsWith.`;
    findings.push({ severity: "warning", code: "path_prefix", message });
  }
  return [...new Map(findings.map((finding) => [finding.message, finding])).values()];
}
