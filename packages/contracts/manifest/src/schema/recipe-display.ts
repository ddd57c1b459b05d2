import * as z from "zod";
import { grantsNothing, reach } from "@mortise/powers";
import { httpsUrl } from "./address.js";
import { text } from "./scalars.js";

/** The keys that every auth recipe has. */
export const recipeDisplay = {
  display_name: text.describe("What the account is called.").meta(grantsNothing),
  instructions: z.string().optional().describe("How a user gets one.").meta(grantsNothing),
  setup_url: httpsUrl.optional().describe("Where a user gets one.").meta(reach("notice")),
};
