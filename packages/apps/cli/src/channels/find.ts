import type { ChannelStatus, Host } from "@mortise/host";
import { MortiseError } from "@mortise/surfaces";
import { findExtension } from "../input/names.js";

export async function findChannel(host: Host, user: string, id: string): Promise<ChannelStatus> {
  const found = (await host.channels.list(user)).find((channel) => channel.id === id);
  if (found) return found;
  const { manifest } = await findExtension(host, user, id);
  throw manifest.channel
    ? new MortiseError("not_installed", `"${id}" is installed only for other users.`)
    : new MortiseError("no_channel", `"${id}" has no channel.`);
}
