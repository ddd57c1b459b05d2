export { diffPowers, type PowerChange, type PowersDiff } from "./diff.js";
export { grantsNothing, power, reach } from "./meaning.js";
export type { Meaning, PowerExtent, PowerFunction, PowerTemplate } from "./meaning.js";
export { runsUnconfined } from "./power.js";
export type { Power, PowerDescription, PowerGroup, Reach, SummaryLine } from "./power.js";
export type { Comparison, Order } from "./reach/rule.js";
export { collectPowers } from "./schema/collect.js";
export { unmarkedLeaves } from "./schema/unmarked.js";
export { summarizePowers, type SummarySection } from "./summary.js";
