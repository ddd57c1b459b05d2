export { intenticManifest } from "./schema/manifest.js";
