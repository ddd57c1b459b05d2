import * as z from "zod";
import { power, reach } from "@mortise/powers";
import { caption, slug, text } from "../scalars.js";

const event = z.object({
  type: z
    .string()
    .regex(/^[a-z0-9][a-z0-9_]*$/, 'Use lower-case letters, digits and "_", and no "_" first.')
    .meta(reach("same")),
  label: caption,
});

const filter = z.object({ label: caption, placeholder: caption, hint: caption.optional() });

const automation = z.object({
  label: caption,
  starterPrompt: text.meta(reach("notice")).describe("What a new automation tells the agent."),
  mentionLabel: caption.optional().describe("Offers a filter for mentions, under this label."),
  channel: filter.describe("The first filter."),
  branchField: filter.optional().describe("The second filter."),
  sender: filter.optional().describe("A filter on verified authors."),
  senderGroup: filter.optional().describe("A filter on the authors' groups."),
});

export const listener = z
  .object({
    provider: slug.meta(reach("same")),
    events: z.array(event).min(1).meta(reach("subset")),
    automation: automation.describe("The form for an automation on these events."),
  })
  .meta(
    power({
      key: "listener:${provider}",
      sentence: 'a realtime listener provider "${provider}"',
      group: "connects",
    }),
  )
  .describe("A source of events for automations.");
