import * as z from "zod";
import { httpsUrl } from "./address.js";
import { text } from "./scalars.js";

/** The keys that every auth recipe has. */
export const recipeDisplay = {
  display_name: text.describe("What the account is called."),
  instructions: z.string().optional().describe("How a user gets one."),
  setup_url: httpsUrl.optional().describe("Where a user gets one."),
};
