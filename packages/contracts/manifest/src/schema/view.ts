import * as z from "zod";
import { reach } from "@mortise/powers";
import { viewPower } from "../powers/tool.js";
import { ref } from "./scalars.js";

const origins = z
  .array(
    z
      .string()
      .regex(
        /^(https|wss):\/\/(\*\.)?[\w-]+(\.[\w-]+)*(:\d{1,5})?$/,
        'Write an origin, such as "https://cdn.acme.example".',
      )
      .meta(reach("origin")),
  )
  .default([])
  .meta(reach("subset"));

export const view = z
  .strictObject({
    entry: ref.describe("The HTML page.").meta(reach("notice")),
    contract: ref
      .optional()
      .describe("The view's data contract, a JSON file.")
      .meta(reach("notice")),
    csp: z
      .strictObject({
        connect_domains: origins,
        resource_domains: origins,
        frame_domains: origins,
        base_uri_domains: origins,
      })
      .optional()
      .describe("The origins that the page may reach. Without this, none.")
      .meta(reach("same", { default: {} })),
  })
  .meta(viewPower);
