export { grantsNothing, power, reach, stripMeanings } from "./meaning.js";
export type { Meaning, PowerFunction, PowerReach, PowerTemplate } from "./meaning.js";
export { POWER_GROUPS, runsUnconfined } from "./power.js";
export type { Power, PowerDescription, PowerGroup, Reach, SummaryLine } from "./power.js";
export type { Comparison, Order, Rule } from "./reach/rule.js";
export { collectMeanings, collectPowers, type MeaningfulValue } from "./schema/collect.js";
export { meaningOf } from "./schema/node.js";
export { unmarkedLeaves } from "./schema/unmarked.js";
export { compileTemplate, type Template } from "./template.js";
