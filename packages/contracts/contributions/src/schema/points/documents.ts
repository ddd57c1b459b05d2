import * as z from "zod";
import { power } from "@mortise/powers";
import { caption, identity, slug } from "../scalars.js";

const document = z
  .object({ id: identity(slug), label: caption })
  .meta(power({ key: "document:${id}", sentence: 'marks workspace directories ("${label}")' }));

export const documents = z.array(document).describe("Kinds of page attached to directories.");
