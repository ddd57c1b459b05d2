import type { ChannelStatus } from "@mortise/host";
import { toned, type Screen } from "../terminal/screen.js";

export function drawChannels(screen: Screen, channels: readonly ChannelStatus[]): void {
  screen.table(
    ["channel", "receives", "paired as", "turns", "problem"],
    channels.map((channel) => [
      channel.id,
      inletOf(channel),
      channel.actors.map(({ id }) => id).join(", ") || "-",
      String(channel.turns),
      channel.problem === undefined ? "-" : toned("caution", channel.problem),
    ]),
  );
}

/** Where a channel's messages come in. */
export function inletOf({ path, receivesBy }: ChannelStatus, baseUrl = ""): string {
  if (path !== undefined) return baseUrl + path;
  return receivesBy ? "over its own connection" : "nothing: it only sends";
}
