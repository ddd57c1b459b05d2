import { sameUrl, formatOriginValue, withinOrigin, withinRoute } from "./addresses.js";
import { orderedBy, type Finding, type Ordering, type Pair } from "./finding.js";
import { jsonSchema } from "./json-schema.js";
import { effects, subset, superset } from "./lists.js";
import { mostSpecific } from "./most-specific.js";
import { paths } from "./paths.js";
import type { Order } from "./rule.js";
import { structure } from "./structure.js";

const ORDERINGS: Readonly<Record<Order, Ordering>> = {
  nothing: () => [],
  notice: structure({ added: "notice", removed: "notice", changed: "notice" }),
  same: structure({ added: "widened", removed: "widened", changed: "widened" }),
  grant: structure({ added: "widened", removed: "narrowed", changed: "widened" }),
  restriction: structure({ added: "narrowed", removed: "widened", changed: "widened" }),
  caseless: orderedBy(
    (a, b) => typeof a === "string" && typeof b === "string" && a.toLowerCase() === b.toLowerCase(),
  ),
  atMost: orderedBy(
    (inner, outer) =>
      outer === undefined ||
      (typeof inner === "number" && typeof outer === "number" && inner <= outer),
  ),
  rank: orderedBy((inner, outer, { ranks = [] }) => {
    const low = ranks.findIndex((tier) => tier.some((value) => value === inner));
    const high = ranks.findIndex((tier) => tier.some((value) => value === outer));
    return low !== -1 && low <= high;
  }),
  origin: orderedBy(withinOrigin, formatOriginValue),
  url: orderedBy(sameUrl),
  route: orderedBy(withinRoute),
  subset,
  superset,
  paths,
  effects,
  mostSpecific,
  schema: jsonSchema,
};

/** Lists the differences between two versions of a value. An empty list means that they are equal. */
export function compare(pair: Pair): Finding[] {
  const { rule, name, before = rule.default, after = rule.default } = pair;
  // Another release of Mortise may have stored a comparison that this one lacks. Count the change
  // as widening, so that the owner is asked.
  if (!Object.hasOwn(ORDERINGS, rule.order)) {
    return [{ change: "widened", text: `${name || "its reach"} cannot be compared` }];
  }
  return ORDERINGS[rule.order]({ rule, name, before, after }, compare);
}
