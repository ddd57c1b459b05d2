import * as z from "zod";
import { power, reach } from "@mortise/powers";
import { grant, identity, slug } from "../scalars.js";

const suffix = z
  .string()
  .regex(/^[a-z0-9]+$/, 'Write a lower-case suffix with no dot, such as "csv".');

const viewer = z
  .object({
    id: identity(slug),
    extensions: z.array(suffix).min(1).meta(reach("subset")).describe("The suffixes it opens."),
    fetch: z
      .enum(["text", "blob", "url", "path"])
      .meta(reach("same"))
      .describe("Whether it gets the text, the bytes, an address to stream from, or the path."),
    edit: grant.describe("It saves the file too."),
    compare: grant.describe("It shows two revisions side by side."),
  })
  .meta(
    power({
      key: "viewer:${id}",
      sentence:
        "${edit?opens and edits:opens}${compare? and compares:} .${extensions|, .} files (${fetch})",
      group: "reads",
    }),
  );

export const viewers = z.array(viewer).describe("Renderers for files, chosen by suffix.");
