import { readFileSync } from "node:fs";
import type { ExtensionBundle } from "@mortise/adapters";
import { definePackage } from "@mortise/manifest";
import { delivery } from "./delivery.js";
import { ingress, listenerFor } from "./inbound.js";
import { reply } from "./reply.js";
import { tools } from "./tools.js";

export const manifest = readFileSync(new URL("manifest.toml", import.meta.url), "utf8");

/** An invented vendor, which shows that the host needs to know of none. */
export const acme = {
  ...definePackage({ "manifest.toml": manifest }),
  entrypoint: {
    bind: ({ config }) => ({
      tools,
      channel: { ingress, listener: listenerFor(config.acme_link_name), reply, delivery },
    }),
  },
} satisfies ExtensionBundle;
