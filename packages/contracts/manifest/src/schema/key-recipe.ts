import * as z from "zod";
import { handle } from "@mortise/surfaces";
import { httpsUrl } from "./address.js";
import { injection } from "./injection.js";
import { recipeDisplay } from "./recipe-display.js";
import { json, pointer } from "./scalars.js";

const [header, queryParam, pathPlaceholder, basic, bodyPointer] = injection.options;

const probe = z.strictObject({
  method: z.enum(["GET", "POST"]).default("GET"),
  url: httpsUrl,
  body: json.optional().describe("The JSON body of a POST."),
  success_status: z.array(z.int().min(0).max(65_535)).min(1),
  error: pointer.optional().describe("The key is refused if the reply has a value here."),
  inject: z.discriminatedUnion("type", [
    header.extend({ handle }),
    queryParam.extend({ handle }),
    pathPlaceholder.extend({ handle }),
    basic.extend({ handle }),
    bodyPointer.extend({ handle }),
  ]),
});

export const keyRecipe = z.strictObject({
  method: z.literal("api_key"),
  ...recipeDisplay,
  fields: z
    .array(z.strictObject({ handle, label: z.string(), secret: z.boolean().default(true) }))
    .min(1)
    .describe("What a user enters. {account.x} reads a field that is not secret."),
  validation: probe.optional().describe("A request that tests the key before it is stored."),
});

/** How a user connects to a vendor with a key. */
export type KeyRecipe = z.infer<typeof keyRecipe>;
