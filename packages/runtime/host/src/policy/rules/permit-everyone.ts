import { isDeepStrictEqual } from "node:util";
import type { HostFileIssue, Rule } from "@mortise/policy";
import { MortiseError, printable } from "@mortise/surfaces";
import { text, type Fields } from "../../base/arguments.js";
import { matchesAny } from "../../base/pattern.js";
import { listSome } from "../../base/text.js";
import type { Snapshot } from "../../registry/snapshot.js";
import { assertSetting, settingField } from "../permit.js";
import { checkPolicy } from "./check-policy.js";
import { getRulebook, isUnconditional, selectsTool } from "./rulebook.js";
import { editPolicy, listSubjects, parsePolicy, type PolicyDeps } from "./store-policy.js";

export const everyoneFields = {
  /** A tool's id, in which `*` stands for any text. */
  tool: text,
  /** `default` deletes the rule that an earlier `permit` wrote for the same `tool`. */
  permission: settingField,
};

/** Replaces the unnamed rule that selects exactly this pattern and nothing else. */
export async function permitEveryone(
  { store, registry }: PolicyDeps,
  { tool, permission }: Fields<typeof everyoneFields>,
): Promise<HostFileIssue[]> {
  assertSetting(permission);
  const given = permission === "default" ? [] : [{ tools: [tool], then: permission }];
  const { rules: added = [] } = parsePolicy("host.policy.permit", { rules: given });
  const subjects = await listSubjects(store, await registry.current(), "applied");
  const warnings = await checkPolicy({ rules: added }, subjects);
  const isEarlier = (rule: Rule): boolean =>
    isDeepStrictEqual(rule, { tools: [tool], then: rule.then });

  await registry.change((transaction) =>
    editPolicy(transaction, "applied", ({ rules = [], ...rest }) => {
      if (added.length === 0 && !rules.some(isEarlier)) {
        const message = `No rule was written for exactly "${printable(tool)}". List the rules.`;
        throw new MortiseError("unknown_rule", message);
      }
      const next = { ...rest, rules: [...rules.filter((rule) => !isEarlier(rule)), ...added] };
      return parsePolicy("host.policy.permit", next);
    }),
  );
  const isLoosening = permission === "allow" || permission === "trust";
  return isLoosening ? [...warnings, ...findOverruling(await registry.current(), tool)] : warnings;
}

/** Warns of each rule that still stops every call of a tool that the pattern fits. */
function findOverruling(snapshot: Snapshot, pattern: string): HostFileIssue[] {
  const tools = [...snapshot.tools.values()].filter(({ tool }) => matchesAny([pattern], tool.id));
  return getRulebook(snapshot)
    .rules.filter(
      (rule) =>
        ["deny", "ask"].includes(rule.then) && isUnconditional(rule) && !rule.users && !rule.groups,
    )
    .flatMap((rule): HostFileIssue[] => {
      const ids = tools.flatMap(({ tool }) => (selectsTool(rule, tool) ? tool.id : []));
      const message = `The rule "${rule.name}" comes first, so this changes nothing for ${listSome(ids)}.`;
      return ids.length > 0 ? [{ severity: "warning", code: "overruled", path: [], message }] : [];
    });
}
