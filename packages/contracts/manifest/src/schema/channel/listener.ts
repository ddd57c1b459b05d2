import * as z from "zod";
import { handle } from "@mortise/surfaces";
import { hostPattern } from "../address.js";

export const listener = z.strictObject({
  socket_hosts: z.array(hostPattern).default([]).describe("Hosts that a socket may be opened to."),
  when_configured: handle
    .optional()
    .describe("With ingress declared too, the listener runs while this admin value is set."),
});
