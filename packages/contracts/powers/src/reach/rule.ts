import type { Json } from "@mortise/surfaces";

/** The ways to compare two versions of a field. The README describes each one. */
export type Order =
  | "nothing"
  | "notice"
  | "same"
  | "caseless"
  | "grant"
  | "restriction"
  | "subset"
  | "superset"
  | "paths"
  | "atMost"
  | "rank"
  | "effects"
  | "origin"
  | "url"
  | "route"
  | "mostSpecific"
  | "schema";

/** How a field compares with an earlier version of itself. */
export interface Comparison {
  /** How to decide whether a new value allows more than the old one. */
  readonly order: Order;
  /** The field's name in the description of a change. Defaults to its key. */
  readonly label?: string;
  /** For `rank`: groups of equivalent values, from the most restrictive to the least. */
  readonly ranks?: readonly (readonly string[])[];
  /** The value to compare when the field is absent. */
  readonly default?: Json;
  /** For `grant` and `restriction`: the value that counts as absent. Defaults to `false`. */
  readonly off?: Json;
  /** A sibling that supersedes this field whenever it is set. */
  readonly unless?: string;
}

/** The marks on a schema node and its descendants, as JSON. A part with no rule must not change. */
export interface Rule extends Comparison {
  /** An object's rules, by field. */
  readonly fields?: Readonly<Record<string, Rule>>;
  /** The rule for each item of a list. */
  readonly item?: Rule;
  /** A union's discriminator, whose value picks one of `cases`. */
  readonly by?: string;
  /** A union's rules, by the value of `by`. */
  readonly cases?: Readonly<Record<string, Rule>>;
}

export const SAME: Rule = { order: "same" };

export function findRule(rules: Rule["fields"], name: string): Rule {
  return (rules && Object.hasOwn(rules, name) ? rules[name] : undefined) ?? SAME;
}
