import * as z from "zod";
import { power, reach } from "@mortise/powers";
import { toolId } from "@mortise/surfaces";
import { count, ref } from "./scalars.js";

export const memory = z
  .strictObject({
    lifecycle: z
      .array(z.enum(["read_long_term", "read_short_term", "record_interaction", "profile_read"]))
      .default([])
      .meta(reach("subset")),
    guidance_doc: ref.optional().meta(reach("notice")),
    scheduled_ops: z
      .array(
        z.strictObject({
          trigger: z.literal("after_turn").meta(reach("same")),
          interval_turns: count.min(2).meta(reach("same")),
          pass: z.strictObject({
            prompt: ref.meta(reach("same")),
            tools: z.array(toolId).meta(reach("subset")),
            max_model_calls: count.min(1).max(16).meta(reach("atMost")),
          }),
        }),
      )
      .default([])
      .meta(reach("subset")),
  })
  .meta(
    power({
      key: "memory",
      sentence: "asks to be the agent's memory, and so to read its conversations",
      group: "reads",
    }),
  );
