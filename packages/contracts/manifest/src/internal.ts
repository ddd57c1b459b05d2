// Shared among Mortise's own packages. No compatibility promise covers it.
export { confineManifest, findProgram, findSandbox } from "./confine.js";
export { listReadOnlyParts, sandbox as sandboxSchema } from "./schema/sandbox.js";
export { assertCompatible } from "./derive/compatibility.js";
export { unifyVendors } from "./derive/vendors.js";
export type { KeyPath } from "./issues/key-path.js";
export type { Position } from "./issues/position.js";
export { fileIssue } from "./issues/refusal.js";
export { didYouMean } from "./issues/wording.js";
export { packageDigest } from "./package/digest.js";
export { listPowers } from "./derive/powers.js";
export { isReservedHeader } from "./reserved-headers.js";
export { NATIVE_GATES } from "./resolve/tool.js";
export { listChannelSecrets } from "./schema/channel/egress.js";
export { sealManifest } from "./seal.js";
export { narrowSchema } from "./shape/schema-tree.js";
export { fillCustomerValues } from "./templates/customer.js";
export { readInputName, listInputs } from "./templates/inputs.js";
export { fillUrlPath, parseUrlTemplate, type UrlTemplate } from "./templates/url.js";
export { decodeManifest } from "./text/decode.js";
export {
  isDestinationName,
  proposeDestinations,
  toSnakeCase,
} from "./derive/propose-destinations.js";
export { DESTINATIONS_POWER, destinationTemplates } from "./schema/destinations.js";
export { findUnknownInputs, parseDestination } from "./schema/destination-template.js";

// For reading and writing `mortise.toml`, whose errors read like a manifest's.
export { formatKey, formatTable } from "./format-manifest.js";
export { formatPath } from "./issues/key-path.js";
export { Refusal } from "./issues/refusal.js";
export { Report } from "./issues/report.js";
export { readShape } from "./shape/read-shape.js";
export { readToml } from "./toml/read-toml.js";
