import { power } from "@mortise/powers";
import { isOnePathEntry, staysInside } from "../../advice/checks.js";
import { advised } from "../../advice/registry.js";
import { innerPath } from "../scalars.js";

export const bin = advised(innerPath, { names: "folder", checks: [staysInside, isOnePathEntry] })
  .meta(
    power({
      key: "bin",
      sentence: "puts its shipped tools on the agent's PATH",
      group: "unconfined",
    }),
  )
  .describe("A folder of programs for the agent's PATH.");
