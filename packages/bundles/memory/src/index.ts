import type { ExtensionBundle } from "@mortise/adapters";
import { embedded } from "./generated.js";
import { tools } from "./tools.js";

/** Notes that an agent saves, searches, reads, lists and forgets, apart for each user. */
export const memory: ExtensionBundle = { ...embedded, entrypoint: { bind: () => ({ tools }) } };
