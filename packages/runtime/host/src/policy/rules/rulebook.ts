import type { ResolvedTool } from "@mortise/manifest";
import type { Policy, Rule } from "@mortise/policy";
import { describeRule } from "@mortise/policy/internal";
import type { StoredPolicies } from "@mortise/store/internal";
import { isWritingEffect } from "@mortise/surfaces";
import { matchesAny } from "../../base/pattern.js";
import type { Snapshot } from "../../registry/snapshot.js";

/** A rule that is in force. */
export interface NamedRule extends Rule {
  /** Unique on this host. A rule that was given no name is named by its own words. */
  readonly name: string;
  /** `passed` to `createHost`, or `applied` from a file or with `permit`. */
  readonly origin: keyof StoredPolicies;
}

/** The applied policy and the embedder's, read as one. Where both set an option, the embedder's wins. */
export class Rulebook {
  readonly rules: readonly NamedRule[];
  readonly hasGuard: boolean;
  readonly destinations: ReadonlyMap<string, readonly string[]>;
  readonly #groups: readonly (readonly [string, readonly string[]])[];
  readonly #rulesByTool = new WeakMap<ResolvedTool, readonly NamedRule[]>();

  constructor(policies: StoredPolicies) {
    const { applied, passed } = policies;
    const both: readonly Policy[] = [applied, passed];
    this.rules = nameRules(policies);
    this.hasGuard = passed.guard ?? applied.guard ?? true;
    this.destinations = new Map(both.flatMap((one) => Object.entries(one.destinations ?? {})));
    this.#groups = both.flatMap((one) => Object.entries(one.groups ?? {}));
  }

  listGroups(user: string): string[] {
    const groups = this.#groups.filter(([, members]) => matchesAny(members, user));
    return [...new Set(groups.map(([name]) => name))];
  }

  /** Returns a function that lists a tool's rules for this user. It ignores `when` and `over`. */
  forUser(user: string): (tool: ResolvedTool) => NamedRule[] {
    const memberships = this.listGroups(user);
    const selectsUser = ({ users, groups }: Rule): boolean =>
      (users === undefined || matchesAny(users, user)) &&
      (groups?.some((group) => memberships.includes(group)) ?? true);
    return (tool) => {
      const rules =
        this.#rulesByTool.get(tool) ?? this.rules.filter((rule) => selectsTool(rule, tool));
      this.#rulesByTool.set(tool, rules);
      return rules.filter(selectsUser);
    };
  }
}

const rulebooks = new WeakMap<Snapshot, Rulebook>();

export function getRulebook(snapshot: Snapshot): Rulebook {
  const rulebook = rulebooks.get(snapshot) ?? new Rulebook(snapshot.policies);
  rulebooks.set(snapshot, rulebook);
  return rulebook;
}

export function selectsTool({ tools, writes }: Rule, { id, effects }: ResolvedTool): boolean {
  if (tools && !matchesAny(tools, id)) return false;
  return writes === undefined || writes === effects.some(isWritingEffect);
}

/** Whether a rule applies to every call of the tools and users that it selects. */
export function isUnconditional({ when, over }: Rule): boolean {
  return when === undefined && over === undefined;
}

export function getRuleName(rule: Rule): string {
  return rule.name ?? describeRule(rule);
}

/** Calls are counted under a rule's name, so a name that both policies use gets a number. */
function nameRules(policies: StoredPolicies): NamedRule[] {
  const taken = new Set<string>();
  return (["passed", "applied"] as const).flatMap((origin) =>
    (policies[origin].rules ?? []).map((rule) => {
      let name = getRuleName(rule);
      for (let count = 2; taken.has(name); count++) name = `${getRuleName(rule)} (${count})`;
      taken.add(name);
      return { ...rule, name, origin };
    }),
  );
}
