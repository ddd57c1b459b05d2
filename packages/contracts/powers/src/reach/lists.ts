import { EFFECTS, isJsonList, isWritingEffect, type Json } from "@mortise/surfaces";
import { canonicalJson } from "@mortise/surfaces/internal/json";
import {
  describeChange,
  MAX_COMPARISONS,
  formatValue,
  widens,
  type Finding,
  type Ordering,
} from "./finding.js";
import { SAME } from "./rule.js";

export const subset: Ordering = (pair, compare) => {
  const { rule, name, before = [], after = [] } = pair;
  if (!isJsonList(before) || !isJsonList(after))
    return [{ change: "widened", text: describeChange(pair) }];

  const covers = (outer: Json, inner: Json): boolean =>
    !widens(compare({ rule: rule.item ?? SAME, name, before: outer, after: inner }));
  const beyond = (items: readonly Json[], others: readonly Json[]): Json[] => {
    const unmatched = without(items, others);
    if (rule.item === undefined || unmatched.length * others.length > MAX_COMPARISONS)
      return unmatched;
    return unmatched.filter((item) => !others.some((other) => covers(other, item)));
  };
  const [added, removed] = [beyond(after, before), beyond(before, after)];
  return [
    ...listed("widened", added, (items) => `adds ${items} to ${name || "it"}`),
    ...listed("narrowed", removed, (items) => `removes ${items} from ${name || "it"}`),
  ];
};

/** Compares a list of checks, in which removing an item widens and adding one narrows. */
export const superset: Ordering = (pair, compare) =>
  subset(pair, compare).map(({ change, text }) => ({
    change: change === "narrowed" || !isJsonList(pair.after) ? "widened" : "narrowed",
    text,
  }));

// Every tool has this effect, but only some dialects list it.
const IMPLICIT = ["dispatch_capability"];
const WRITING = EFFECTS.filter(isWritingEffect);

// Compares a tool's declared effects. Removing a writing effect counts as widening, because the
// tool's code could still write, and the host would then treat it as read-only.
export const effects: Ordering = (pair) => {
  const { before = [], after = [] } = pair;
  if (!isJsonList(before) || !isJsonList(after))
    return [{ change: "widened", text: describeChange(pair) }];

  const added = without(after, [...before, ...IMPLICIT]);
  const dropped = without(before, [...after, ...IMPLICIT]);
  const droppedReading = without(dropped, WRITING);
  return [
    ...listed("widened", added, (items) => `adds ${items} to its effects`),
    ...listed(
      "widened",
      without(dropped, droppedReading),
      (items) => `stops declaring ${items}, so the host no longer applies that safeguard`,
    ),
    ...listed("narrowed", droppedReading, (items) => `removes ${items} from its effects`),
  ];
};

function without(items: readonly Json[], others: readonly Json[]): Json[] {
  const known = new Set(others.map(canonicalJson));
  return items.filter((item) => !known.has(canonicalJson(item)));
}

function listed(
  change: Finding["change"],
  items: readonly Json[],
  say: (items: string) => string,
): Finding[] {
  return items.length === 0 ? [] : [{ change, text: say(items.map(formatValue).join(", ")) }];
}
