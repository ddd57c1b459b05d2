import { z } from "zod";
import { duration } from "./duration.js";

const MAX_CALLS = 1_000_000;

/** A user, a group or a tool. It has no control character and no space at either end. */
export const name = z
  .string()
  .min(1)
  .max(256)
  .refine((text) => text === text.trim() && !/[\p{Cc}\p{Cs}]/u.test(text), {
    error: "Remove the control characters, and the spaces at either end.",
  });

// An empty list would select nothing, although it reads like "no restriction".
const names = z.array(name).min(1).max(10_000);

/** One rule. It applies to a call if all of its selectors match. */
export interface Rule {
  /** Refusals, prompts and the audit trail show it. Without one, the rule's own words name it. */
  readonly name?: string | undefined;
  /** Tool ids, in which `*` stands for any text. */
  readonly tools?: readonly string[] | undefined;
  /** User ids, in which `*` stands for any text. */
  readonly users?: readonly string[] | undefined;
  /** Names of groups. The user must be in one of them. */
  readonly groups?: readonly string[] | undefined;
  /** True selects the tools that may change something, and false the others. */
  readonly writes?: boolean | undefined;
  /** A CEL expression over `input`, `tool`, `user`, `groups`, `destinations` and `origin`. */
  readonly when?: string | undefined;
  /** Matches once the user has run this many of the rule's calls in this time, such as `1h`. */
  readonly over?: { readonly calls: number; readonly per: string } | undefined;
  /** `allow` runs the call unless the guard asks. `trust` runs it whatever the session has read. */
  readonly then: "deny" | "ask" | "allow" | "trust";
}

export const rule = z.strictObject({
  name: name.optional().describe("Shown in refusals, prompts and the audit trail."),
  tools: names.optional().describe("Tool ids. `*` stands for any text."),
  users: names.optional().describe("User ids. `*` stands for any text."),
  groups: names.optional().describe("The user must be in one of these groups."),
  writes: z
    .boolean()
    .optional()
    .describe("True selects the tools that may change something, and false the others."),
  when: z
    .string()
    .min(1)
    .max(4_096)
    .optional()
    .describe("A CEL expression over input, tool, user, groups, destinations and origin."),
  over: z
    .strictObject({ calls: z.int().min(1).max(MAX_CALLS), per: duration })
    .optional()
    .describe("Matches once the user has run this many of the rule's calls in this time."),
  then: z.enum(["deny", "ask", "allow", "trust"]).describe("What happens to the call."),
}) satisfies z.ZodType<Rule>;

/** A rule in words, such as "deny writes with github.* for the group interns". */
export function describeRule({ then, tools, users, groups, writes, when, over }: Rule): string {
  const calls = writes === undefined ? "calls" : writes ? "writes" : "reads";
  return [
    `${then === "ask" ? "ask about" : then} ${tools ? "" : "all "}${calls}`,
    tools && `with ${tools.join(", ")}`,
    users && `for ${users.join(", ")}`,
    groups && `in the group ${groups.join(" or ")}`,
    when && `when ${when.trim().replaceAll(/\s+/g, " ")}`,
    over && `after ${over.calls} in ${over.per}`,
  ]
    .filter(Boolean)
    .join(" ");
}
