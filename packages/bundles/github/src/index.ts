import type { ExtensionBundle } from "@mortise/adapters";
import { embedded } from "./generated.js";

/** GitHub's repositories, issues and search, as the user whose token is connected. */
export const github: ExtensionBundle = embedded;
