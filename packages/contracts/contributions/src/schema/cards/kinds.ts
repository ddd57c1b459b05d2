import * as z from "zod";
import { reach } from "@mortise/powers";
import { fileAt, identity, link, slug, text } from "../scalars.js";
import { catalog } from "./catalog.js";
import { fields } from "./field.js";

export const everyCard = { id: identity(slug), catalog, fields };

export const skill = fileAt(text).meta(reach("same")).describe("Instructions for the agent.");

const page = link.optional().meta(reach("same"));

export const browserCard = z
  .object({
    ...everyCard,
    kind: z.literal("browser").meta(reach("same")),
    skill,
    loginUrl: page,
    homeUrl: page,
  })
  .describe("A website that the agent uses while signed in.");

export const deviceCard = z
  .object({ ...everyCard, kind: z.literal("device").meta(reach("same")), skill })
  .meta({ mintsServer: true })
  .describe("The operating system of a linked computer.");

export const webextCard = z
  .object({ ...everyCard, kind: z.literal("webext").meta(reach("same")), skill, install: page })
  .meta({ mintsServer: true })
  .describe("The owner's own browser.");

export const agentCard = z
  .object({ ...everyCard, kind: z.literal("agent").meta(reach("same")) })
  .describe("A preset for a built-in agent connection.");
