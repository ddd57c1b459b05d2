import * as z from "zod";
import { power, reach } from "@mortise/powers";
import { folderAt, grant, identity, slug, text } from "../scalars.js";

const backgroundProcess = z
  .object({
    name: identity(slug),
    command: text.meta(reach("same")).describe("A shell command line."),
    cwd: folderAt(z.string())
      .optional()
      .meta(reach("same"))
      .describe("Where it runs. Defaults to the package's root."),
    port: z.literal("auto").optional().meta(reach("grant")).describe("Asks for a port, as PORT."),
    preview: grant.describe("Publishes that port through a tunnel."),
    autoStart: grant.describe("Starts it after the install and on boot."),
  })
  .meta(
    power({
      key: "process:${name}",
      sentence: 'a background process "${name}"${autoStart? (starts on boot):}',
      group: "unconfined",
    }),
  )
  .meta({ effect: "process" });

export const processes = z.array(backgroundProcess).describe("Long-running child processes.");
