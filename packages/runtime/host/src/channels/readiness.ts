import { configValue } from "../config/resolve.js";
import type { Context } from "../context.js";
import {
  clientHandlesIn,
  configureStep,
  missingConfigFor,
  type Step,
} from "../lifecycle/readiness.js";
import { howToPair } from "../next-steps.js";
import type { ActiveExtension } from "../snapshot/snapshot.js";
import { pairingVendor } from "./identity/proven.js";
import { actorsOf } from "./identity/users.js";
import { channelKey, missingForChannel, receiverOf, type LiveChannel } from "./live.js";

/** What keeps an extension's channel from working for a user. Their personal tools play no part. */
export async function channelStep(
  { store, channels }: Context,
  extension: ActiveExtension,
  user: string,
): Promise<Step | undefined> {
  const declared = extension.manifest.channel;
  if (!declared) return undefined;
  const missing = missingForChannel(extension, declared);
  if (missing.length > 0) {
    return { ...configureStep(missing), ...(isForToolsAlone(extension) && { optional: true }) };
  }
  const channel = { key: channelKey(extension), extension, declared };
  const { fault, needsPairing = true } = await store.channelStates.of(channel.key);
  if (fault !== undefined) return { reason: fault };

  const isPairedOnly =
    channels.users === "paired" && (channels.agent !== undefined || needsPairing);
  if (!isPairedOnly || receiverOf(extension, declared) === undefined) return undefined;
  if ((await actorsOf(store, channel, user)).length > 0) return undefined;
  const connect = pairingVendor(channel)?.vendor;
  return { reason: `The user is not paired. ${howToPair(extension.id, connect)}`, connect };
}

/** A process without the agent, such as a command beside a server, cannot see whom it answers. */
export async function notePairing(
  { store, channels }: Context,
  { key }: LiveChannel,
): Promise<void> {
  const needsPairing = channels.users === "paired";
  const { needsPairing: noted = true } = await store.channelStates.of(key);
  if (noted !== needsPairing) await store.channelStates.set(key, "needsPairing", needsPairing);
}

/** It has tools that lack no admin value, and none is set but for their sign-in. */
function isForToolsAlone(extension: ActiveExtension): boolean {
  const { manifest, config } = extension;
  const forSignIn = clientHandlesIn(manifest);
  return (
    manifest.tools.length > 0 &&
    manifest.tools.every((tool) => missingConfigFor(extension, tool).length === 0) &&
    config.fields.every(
      ({ handle, hostManaged }) =>
        hostManaged || forSignIn.includes(handle) || configValue(config, handle) === undefined,
    )
  );
}
