import * as z from "zod";
import { power, reach } from "@mortise/powers";
import { fileAt, innerPath } from "../scalars.js";

export const environment = z
  .object({
    fragment: fileAt(innerPath).meta(reach("same")).describe("A file of RUN and ENV lines."),
  })
  .meta(
    power({
      key: "environment",
      sentence: "bakes an environment fragment into the sandbox image",
      group: "changes",
    }),
  )
  .meta({ effect: "image" })
  .describe("A piece of the sandbox image's Dockerfile.");
