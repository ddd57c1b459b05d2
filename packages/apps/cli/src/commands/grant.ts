import type { Command } from "commander";
import type { ChannelStatus } from "@mortise/host";
import { findChannel } from "../channels/find.js";
import { usageError } from "../errors.js";
import { toolIdOf } from "../input/names.js";
import type { Session } from "../session.js";

export function grant(program: Command, session: Session): void {
  program
    .command("grant")
    .description("set the tools that an installed package's channel may use, or show them")
    .argument("<id>", "the channel's extension")
    .argument("[tools...]", "tools or whole extensions; they replace the earlier ones")
    .option("--none", "take every tool away")
    .action(async (id: string, given: string[], { none = false }: { none?: boolean }) => {
      if (none && given.length > 0) throw usageError("Give either tools or --none.");
      const { user } = session;
      const host = await session.openHost();
      await findChannel(host, user, id);
      if (none || given.length > 0) {
        const tools = await Promise.all(given.map((name) => toolIdOf(host, user, name)));
        await host.channels.grant(id, tools);
      }
      const { grants } = await findChannel(host, user, id);
      session.report({ ok: true, id, grants }, (screen) => {
        screen.paragraph(`Turns from ${id} may use ${scopeOf(grants)}.`);
      });
    });
}

function scopeOf(grants: ChannelStatus["grants"]): string {
  return grants === "all" ? "all of the sender's tools" : grants.join(", ") || "no tools";
}
