import type { Store } from "@mortise/store/internal";
import type { AccountService } from "../accounts/service.js";
import type { LiveChannel } from "../chats/live.js";
import type { Registry } from "../registry/registry.js";
import type { Upstreams } from "../upstreams/upstreams.js";

export interface InstallDeps {
  readonly store: Store;
  readonly registry: Registry;
  readonly accounts: AccountService;
  readonly servers: Pick<Upstreams, "countHomes" | "deleteFiles">;
  /** Tells a channel's vendor to stop calling its webhook. */
  readonly deregister: (channel: LiveChannel) => Promise<void>;
}
