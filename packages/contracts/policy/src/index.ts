export { formatHostFile } from "./format-host-file.js";
export type { ExtensionEntry, HostFile } from "./host-file.js";
export { parseHostFile, type HostFileIssue, type HostFileResult } from "./parse-host-file.js";
export type { Policy, Setting } from "./policy.js";
export type { Rule } from "./rule.js";
