import { power, type Meaning } from "@mortise/powers";
import { z } from "zod";
import { isDestinationTemplate } from "./destination-template.js";
import { readToolContext } from "./enclosing.js";

export const MAX_DESTINATIONS = 32;

/** The key of every power that marks a tool's destinations starts with this. */
export const DESTINATIONS_POWER = "destinations:";

// The first marks need consent too: without any, the guard asks about every call of the tool.
const destinationsPower: Meaning = power(
  (templates: readonly string[], enclosing) => {
    const { tool, id, subject, shortName } = readToolContext(enclosing);
    const marked = templates.join(", ");
    const text =
      marked === "" ? "the model chooses no destination in" : `the guard checks ${marked} in`;
    return {
      key: DESTINATIONS_POWER + tool.id,
      sentence: `${text} ${subject}`,
      subject: `the list of destinations of ${subject}`,
      tool: id,
      restrains: `tool:${tool.id}`,
      summary: [{ group: "other", text, item: shortName }],
    };
  },
  { order: "superset" },
);

/** Templates over a tool's input that say where a call goes. */
export const destinationTemplates = z
  .array(
    z.string().max(512).refine(isDestinationTemplate, {
      error: 'Name an input in braces, as in "{to}" or "{owner}/{repo}".',
    }),
  )
  .max(MAX_DESTINATIONS);

export const destinations = destinationTemplates
  .optional()
  .describe(
    'Where a call goes, as templates over its input, such as `["{to}", "{cc}"]` or `["{owner}/{repo}"]`. A list gives one destination for each item, and `{message.to}` reads inside an object. The guard and the rules read them. An empty list on a tool that only reads says that the model does not choose its host.',
  )
  .meta(destinationsPower);
