import type { ChannelBindings, ExtensionBundle, ToolAdapter } from "@mortise/adapters";
import { acme } from "./bundle/index.js";

/** Acme, with some of its code replaced. */
export function acmeWith({
  tools,
  ...channel
}: ChannelBindings & { tools?: ToolAdapter }): ExtensionBundle {
  return {
    ...acme,
    entrypoint: {
      bind(context) {
        const own = acme.entrypoint.bind(context);
        return { tools: tools ?? own.tools, channel: { ...own.channel, ...channel } };
      },
    },
  };
}
