// Shared among Mortise's own packages. No compatibility promise covers it.
export { confineContributions, listContributedPowers } from "./consent/confine.js";
export { INTENTIC_API_VERSION } from "./package/engine-range.js";
export { INTENTIC_MANIFEST_FILE } from "./reader/parse-manifest.js";
export { isReservedServerName } from "./runtime/tool-servers.js";
