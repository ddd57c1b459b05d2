import { isDeepStrictEqual } from "node:util";
import type { HostFileIssue, Rule } from "@mortise/policy";
import { MortiseError, printable } from "@mortise/surfaces";
import { text, type Fields } from "../../base/arguments.js";
import { assertSetting, settingField } from "../permit.js";
import { checkPolicy } from "./check-policy.js";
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
  return warnings;
}
