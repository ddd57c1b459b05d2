import * as z from "zod";
import { toolId } from "@mortise/surfaces";
import { count, ref } from "./scalars.js";

export const memory = z.strictObject({
  lifecycle: z
    .array(z.enum(["read_long_term", "read_short_term", "record_interaction", "profile_read"]))
    .default([]),
  guidance_doc: ref.optional(),
  scheduled_ops: z
    .array(
      z.strictObject({
        trigger: z.literal("after_turn"),
        interval_turns: count.min(2),
        pass: z.strictObject({
          prompt: ref,
          tools: z.array(toolId),
          max_model_calls: count.min(1).max(16),
        }),
      }),
    )
    .default([]),
});
