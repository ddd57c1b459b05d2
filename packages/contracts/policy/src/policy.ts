import { destinationTemplates } from "@mortise/manifest/internal";
import { z } from "zod";
import { name, rule, type Rule } from "./rule.js";

const MAX_RULES = 1_000;

/** A user's own setting for a tool. `trust` is like `allow`, and the guard does not ask either. */
export type Setting = Rule["then"];
export const SETTINGS = ["allow", "ask", "deny", "trust"] as const satisfies readonly Setting[];

/** What binds every user of a host. */
export interface Policy {
  /** Each group's members, by the group's name. In a member, `*` stands for any text. */
  readonly groups?: Readonly<Record<string, readonly string[]>> | undefined;
  /** Their order does not matter: `deny` wins over `ask`, and both win over `trust` and `allow`. */
  readonly rules?: readonly Rule[] | undefined;
  /** Destination templates by tool id. They replace the manifest's, or those that the host proposes. */
  readonly destinations?: Readonly<Record<string, readonly string[]>> | undefined;
  /** False turns the guard off. */
  readonly guard?: boolean | undefined;
  /** What a call's audit entry holds. By default it holds the input, and not the result. */
  readonly audit?:
    { readonly inputs?: boolean | undefined; readonly results?: boolean | undefined } | undefined;
}

export const policy = z.strictObject({
  guard: z.boolean().optional().describe("False turns the guard off."),
  audit: z
    .strictObject({
      inputs: z
        .boolean()
        .optional()
        .describe("False records no inputs, destinations or request paths."),
      results: z.boolean().optional().describe("True records results too."),
    })
    .optional()
    .describe("What a call's audit entry holds."),
  groups: z
    .record(name, z.array(name))
    .optional()
    .describe("Each group's members. `*` stands for any text."),
  destinations: z
    .record(name, destinationTemplates)
    .optional()
    .describe('Where each tool\'s calls go, such as "notes.share" = ["{with}"].'),
  rules: z.array(rule).max(MAX_RULES).optional(),
}) satisfies z.ZodType<Policy>;
