import * as z from "zod";
import { ref } from "./scalars.js";

const origins = z
  .array(
    z
      .string()
      .regex(
        /^(https|wss):\/\/(\*\.)?[\w-]+(\.[\w-]+)*(:\d{1,5})?$/,
        'Write an origin, such as "https://cdn.acme.example".',
      ),
  )
  .default([]);

export const view = z.strictObject({
  entry: ref.describe("The HTML page."),
  contract: ref.optional().describe("The view's data contract, a JSON file."),
  csp: z
    .strictObject({
      connect_domains: origins,
      resource_domains: origins,
      frame_domains: origins,
      base_uri_domains: origins,
    })
    .optional()
    .describe("The origins that the page may reach. Without this, none."),
});
