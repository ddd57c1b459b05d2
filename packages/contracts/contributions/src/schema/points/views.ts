import * as z from "zod";
import { power, reach } from "@mortise/powers";
import { caption, identity, slug } from "../scalars.js";

const view = z
  .object({
    id: identity(slug),
    label: caption,
    surface: z
      .enum(["rail", "directory", "sandbox"])
      .meta(reach("same"))
      .describe("The main navigation, a repository's panel, or a tab of the sandbox."),
    badge: z
      .boolean()
      .optional()
      .meta(
        power({
          key: "view-badge:${id}",
          sentence: 'may badge the "${label}" tile from any screen',
        }),
      )
      .describe("Lets the view show a status on its tile."),
  })
  .meta(power({ key: "view:${id}", sentence: 'a ${surface} view "${label}"' }));

export const views = z.array(view).describe("Screens that your browser bundle may register.");
