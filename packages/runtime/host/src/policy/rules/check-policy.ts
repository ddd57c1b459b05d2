import { didYouMean, findUnknownInputs } from "@mortise/manifest/internal";
import type { HostFileIssue, Policy, Rule } from "@mortise/policy";
import { matchesAny } from "../../base/pattern.js";
import type { ActiveTool } from "../../registry/snapshot.js";
import { getContract } from "../../registry/tools/contract.js";
import { getRuleName, selectsTool } from "./rulebook.js";

type Path = HostFileIssue["path"];

/** What a policy is checked against. */
export interface PolicySubjects {
  readonly tools: readonly Pick<ActiveTool, "tool">[];
  readonly users: readonly string[];
  /** The extensions whose servers have not listed their tools yet. */
  readonly unlisted: readonly string[];
  /** The groups that the host's other policy defines. */
  readonly groups: readonly string[];
}

/** Finds the mistakes in a policy that its shape does not show. */
export async function checkPolicy(
  policy: Policy,
  subjects: PolicySubjects,
): Promise<HostFileIssue[]> {
  const { rules = [], groups = {}, destinations = {} } = policy;
  const defined = [...Object.keys(groups), ...subjects.groups];
  const tools = subjects.tools.filter(({ tool }) => tool.visibility === "model");
  const names = rules.map(getRuleName);
  const isUnlisted = (tool: string): boolean =>
    subjects.unlisted.some((id) => tool.startsWith(`${id}.`));
  const issues = [
    ...Object.entries(groups).flatMap(([name, members]) =>
      checkUsers(members, subjects.users, ["groups", name]),
    ),
    ...Object.entries(destinations).flatMap(([id, templates]) =>
      isUnlisted(id) ? [] : checkDestinations(id, templates, tools),
    ),
  ];
  for (const [index, rule] of rules.entries()) {
    const path = ["rules", index];
    if (names.indexOf(getRuleName(rule)) < index) {
      const message = `An earlier rule is also called "${getRuleName(rule)}". Rename or delete one.`;
      issues.push({ severity: "error", code: "duplicate_rule", path, message });
    }
    issues.push(
      ...checkUsers(rule.users ?? [], subjects.users, [...path, "users"]),
      ...checkGroups(rule, defined, path),
      ...(rule.tools?.some(isUnlisted) ? [] : checkTools(rule, tools, path)),
    );
    if (rule.when === undefined) continue;
    issues.push(
      ...checkNamesIn(rule.when, { groups: defined, tools, isUnlisted }, [...path, "when"]),
    );
    if (rule.tools?.some(isUnlisted)) {
      const message = `This "when" cannot be checked against a server's tools until the server has listed them.`;
      issues.push({ severity: "warning", code: "not_checked", path: [...path, "when"], message });
    }
    const { checkWhen } = await import("./check-when.js");
    const selected = tools.filter(({ tool }) => selectsTool(rule, tool));
    for (const finding of checkWhen(rule.when, selected)) {
      issues.push({ ...finding, path: [...path, "when"] });
    }
  }
  return issues;
}

function checkUsers(
  patterns: readonly string[],
  users: readonly string[],
  path: Path,
): HostFileIssue[] {
  const known = new Set(users);
  return patterns.flatMap((pattern, index): HostFileIssue[] => {
    if (known.has(pattern) || pattern.includes("*")) return [];
    const advice = didYouMean(pattern, users) || " Check the spelling, unless they are new.";
    const message = `This host knows no user "${pattern}".${advice}`;
    return [{ severity: "warning", code: "unknown_user", path: [...path, index], message }];
  });
}

/** A misspelt group would leave its members unbound, so it is an error. */
function checkGroups({ groups = [] }: Rule, defined: string[], path: Path): HostFileIssue[] {
  return groups.flatMap((group, index): HostFileIssue[] => {
    if (defined.includes(group)) return [];
    const advice = didYouMean(group, defined) || " Add it under [groups].";
    const message = `There is no group "${group}".${advice}`;
    return [
      { severity: "error", code: "unknown_group", path: [...path, "groups", index], message },
    ];
  });
}

/** Warns of a group or a tool that a `when` names and that does not exist. */
function checkNamesIn(
  when: string,
  known: { groups: string[]; tools: PolicySubjects["tools"]; isUnlisted: (id: string) => boolean },
  path: Path,
): HostFileIssue[] {
  const find = (pattern: RegExp): string[] =>
    [...when.matchAll(pattern)].map(([, name = ""]) => name);
  const ids: string[] = known.tools.map(({ tool }) => tool.id);
  const warn = (what: string, name: string, names: string[]): HostFileIssue[] => {
    const message = `There is no ${what} "${name}".${didYouMean(name, names)}`;
    return names.includes(name)
      ? []
      : [{ severity: "warning", code: `unknown_${what}`, path, message }];
  };
  return [
    ...find(/["']([^"']+)["']\s+in\s+groups\b/g).flatMap((name) =>
      warn("group", name, known.groups),
    ),
    ...find(/(?<![\w.])tool\s*[!=]=\s*["']([^"']+)/g).flatMap((id) =>
      known.isUnlisted(id) ? [] : warn("tool", id, ids),
    ),
  ];
}

function checkTools(rule: Rule, tools: PolicySubjects["tools"], path: Path): HostFileIssue[] {
  const ids = tools.map(({ tool }) => tool.id);
  const unmatched = (rule.tools ?? []).flatMap((pattern, index): HostFileIssue[] => {
    if (ids.some((id) => matchesAny([pattern], id))) return [];
    const advice = ids.some((id) => id.startsWith(`${pattern}.`))
      ? ` Did you mean "${pattern}.*"?`
      : didYouMean(pattern, ids) || " Check the spelling, or install its extension.";
    const message = `"${pattern}" selects no tool.${advice}`;
    return [
      { severity: "warning", code: "selects_nothing", path: [...path, "tools", index], message },
    ];
  });
  if (unmatched.length > 0 || tools.some(({ tool }) => selectsTool(rule, tool))) return unmatched;
  const message = `The rule "${getRuleName(rule)}" selects no tool that is installed.`;
  return [{ severity: "warning", code: "selects_nothing", path, message }];
}

function checkDestinations(
  id: string,
  templates: readonly string[],
  tools: PolicySubjects["tools"],
): HostFileIssue[] {
  const path = ["destinations", id];
  const tool = tools.find((one) => one.tool.id === id)?.tool;
  if (!tool) {
    const ids = tools.map((one) => one.tool.id);
    const message = `There is no tool "${id}".${didYouMean(id, ids)}`;
    return [{ severity: "warning", code: "selects_nothing", path, message }];
  }
  return templates.flatMap((template, index) =>
    findUnknownInputs(template, getContract(tool).inputSchema).map(({ name, declared }) => ({
      severity: "error" as const,
      code: "unknown_input",
      path: [...path, index],
      message: `${id} has no input "${name}".${didYouMean(name, declared)}`,
    })),
  );
}
