import * as z from "zod";

export const permission = z.enum(["allow", "ask", "deny"]);

/** Whether a tool runs at once, after an approval, or never. */
export type Permission = z.infer<typeof permission>;

const gate = z
  .enum(["forbidden", "ask_always", "gated_unless_granted", "consent_sufficient", "ungated"])
  .default("forbidden");

export const gates = z.strictObject({
  loop_run: gate.describe("Calls by the model."),
  product: gate.describe("Calls by a user's own gesture."),
  automation: gate.describe("Calls by a routine."),
});

/** The policy for each origin that a call can have. */
export type Gates = z.infer<typeof gates>;
