import type { Account, CallResult, Host, HostOptions, Turn } from "@mortise/host";
import type { FakeVendor } from "../vendor/vendor.js";
import type { WebhookOptions } from "./webhook.js";

/**
 * What `testHost` takes: `createHost`'s options, with other defaults. `users` is `senders`,
 * `loaders` are the two sandboxes, and the agent answers "You said: …". A webhook secret that
 * `extensions` need is made up. The public URL is `https://mortise.test`.
 */
export interface TestHostOptions extends Omit<
  HostOptions,
  "store" | "network" | "publicUrl" | "logger"
> {
  /** A vendor whose routes are there from the start. The test host closes it. */
  readonly vendor?: FakeVendor;
  /** More origins for the vendor to stand in for: those behind a wildcard or an `{account.x}`. */
  readonly origins?: readonly string[];
  /** The time for one request to the vendor. Shorten it to test a hang. */
  readonly requestTimeoutMs?: number;
}

/** A real host on a store in memory. It can reach the fake vendor and nothing else. */
export interface TestHost {
  /** For all that the shortcuts here do not cover. */
  readonly host: Host;
  /** Where every request of an extension goes. */
  readonly vendor: FakeVendor;
  /** The turns that the agent has been given. */
  readonly turns: readonly Turn[];
  /** The host's log, at every level. */
  readonly log: readonly string[];
  /** Posts text, bytes or a value as JSON, signed by the manifest's recipe. */
  readonly webhook: (payload: unknown, options?: WebhookOptions) => Promise<Response>;
  /** Calls a tool as the model would, for the user `tester` by default. `approve` answers an ask. */
  readonly call: (
    tool: string,
    input?: unknown,
    options?: { readonly user?: string; readonly approve?: boolean },
  ) => Promise<CallResult>;
  /** Sets an account from a key's fields, or from an OAuth `access_token`. */
  readonly connect: (
    vendor: string,
    values: Readonly<Record<string, string>>,
    options?: { readonly user?: string },
  ) => Promise<Account>;
  /** Opens a link as a browser would, such as a connect link, and resolves to the last page. */
  readonly browse: (url: string) => Promise<Response>;
  /** Resolves once the turns have run and their replies are sent, early retries included. */
  readonly drain: () => Promise<void>;
  /** Closes the host and the vendor. The store is then gone. */
  readonly close: () => Promise<void>;
}
