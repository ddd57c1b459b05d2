import type { Actor, ConversationAddress } from "@mortise/adapters";

/** One installation of an extension's channel. A package from another source is another one. */
export interface ChannelKey {
  readonly extension: string;
  readonly installation: string;
}

/** Who spoke and where, which is where the answer goes. */
export interface Origin {
  readonly actor: Actor;
  readonly address: ConversationAddress;
  readonly audience: "private" | "shared";
  readonly replyContext?: string;
}

interface ChannelColumns {
  extension_id: string;
  installation: string;
}

export function channelColumns({ extension, installation }: ChannelKey): ChannelColumns {
  return { extension_id: extension, installation };
}

export function channelKeyOf({ extension_id, installation }: ChannelColumns): ChannelKey {
  return { extension: extension_id, installation };
}
