import type * as z from "zod";
import { collectPowers, diffPowers, type Power, type PowersDiff } from "../src/index.js";

/** The diff of two values of one schema, whose powers have been through JSON as in a store. */
export function diffOf(schema: z.ZodType, before: unknown, after: unknown): PowersDiff {
  const stored = (value: unknown): { powers: Power[] } =>
    JSON.parse(JSON.stringify({ powers: collectPowers(schema, schema.parse(value)) }));
  return diffPowers(stored(before), stored(after));
}
