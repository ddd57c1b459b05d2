import type * as z from "zod";
import { v2Manifest } from "./dialects/ironclaw/v2.js";
import { v3Manifest } from "./dialects/ironclaw/v3.js";
import { nativeManifest } from "./dialects/native/manifest.js";
import { declaration } from "./schema/record.js";

// These are for looking at fields and their meanings. A schema alone checks no rule that spans two
// keys, so a manifest is read with `parseManifest`.

/** The schema of the record that every dialect resolves to. */
export const declarationSchema: z.ZodType = declaration;

/** The schema of a native manifest, once each tool has taken its `[tool_defaults]`. */
export const nativeSchema: z.ZodType = nativeManifest;

/** The schema of IronClaw's v3 manifest. */
export const v3Schema: z.ZodType = v3Manifest;

/** The schema of IronClaw's v2 manifest. */
export const v2Schema: z.ZodType = v2Manifest;
