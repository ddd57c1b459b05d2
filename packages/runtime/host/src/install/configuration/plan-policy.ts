import { isDeepStrictEqual } from "node:util";
import type { Policy, Rule } from "@mortise/policy";
import { describeRule } from "@mortise/policy/internal";
import { MortiseError } from "@mortise/surfaces";
import { getAuditSettings } from "../../audit/contents.js";
import { listSome } from "../../base/text.js";
import { editPolicy, subtractRules } from "../../policy/rules/store-policy.js";
import type { Registry } from "../../registry/registry.js";
import type { PlannedChange, Step } from "./step.js";

type Table = Policy["groups"];

/** Lists how a policy differs from the applied one. The first step stores all of it at once. */
export function planPolicy(registry: Registry, before: Policy, after: Policy): Step[] {
  const recorded = getAuditSettings({ passed: {}, applied: before });
  const toRecord = getAuditSettings({ passed: {}, applied: after });
  const [first, ...rest] = [
    ...diffRules(before, after),
    ...diffTable("the group", before.groups, after.groups),
    ...diffTable("the destinations of", before.destinations, after.destinations),
    ...diffSwitch("the guard", before.guard ?? true, after.guard ?? true),
    ...diffSwitch("recording inputs", recorded.inputs, toRecord.inputs),
    ...diffSwitch("recording results", recorded.results, toRecord.results),
  ];
  const run = (): Promise<void> =>
    registry.change((transaction) =>
      editPolicy(transaction, "applied", (current) => {
        if (isDeepStrictEqual(current, before)) return after;
        throw new MortiseError(
          "changed_meanwhile",
          "The rules changed during the review. Try again.",
        );
      }),
    );
  return first ? [{ ...first, run }, ...rest] : [];
}

function diffRules(before: Policy, after: Policy): PlannedChange[] {
  const show = (rule: Rule): string =>
    `the rule${rule.name === undefined ? "" : ` "${rule.name}"`}: ${describeRule(rule)}`;
  const added = subtractRules(after, before);
  const removed = subtractRules(before, after);
  const isIn = (rules: readonly Rule[], { name }: Rule): boolean =>
    name !== undefined && rules.some((rule) => rule.name === name);
  return [
    ...removed
      .filter((rule) => !isIn(added, rule))
      .map((rule) => ({ change: "remove" as const, sentence: `Remove ${show(rule)}` })),
    ...added.map((rule): PlannedChange =>
      isIn(removed, rule)
        ? { change: "change", sentence: `Change ${show(rule)}` }
        : { change: "add", sentence: `Add ${show(rule)}` },
    ),
  ];
}

function diffTable(what: string, before: Table = {}, after: Table = {}): PlannedChange[] {
  const [old, next] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
  return [...new Set([...old.keys(), ...next.keys()])].flatMap((name): PlannedChange[] => {
    const items = next.get(name);
    if (isDeepStrictEqual(old.get(name), items)) return [];
    if (!items) return [{ change: "remove", sentence: `Remove ${what} ${name}` }];
    const sentence = `Set ${what} ${name} to ${listSome(items, 20) || "none"}`;
    return [{ change: old.has(name) ? "change" : "add", sentence }];
  });
}

function diffSwitch(what: string, before: boolean, after: boolean): PlannedChange[] {
  return before === after
    ? []
    : [{ change: "change", sentence: `Turn ${after ? "on" : "off"} ${what}` }];
}
