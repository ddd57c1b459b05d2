import type { Account, CallResult, Host, HostOptions, Turn } from "@mortise/host";
import type { FakeVendor } from "../vendor/vendor.js";
import type { WebhookOptions } from "./webhook.js";

/**
 * The options of `createHost`, with different defaults: `users` is `senders`, `loaders` are the two
 * sandboxes, and the agent answers "You said: …". Missing webhook secrets for `extensions` are
 * generated. The public URL is `https://mortise.test`.
 */
export interface TestHostOptions extends Omit<
  HostOptions,
  "store" | "network" | "publicUrl" | "logger"
> {
  /** Where state is kept. By default it is kept in memory. */
  readonly store?: HostOptions["store"];
  /** A vendor whose routes are already set up. The test host closes it. */
  readonly vendor?: FakeVendor;
  /** Extra origins to send to the vendor, such as those matching a wildcard or an `{account.x}`. */
  readonly origins?: readonly string[];
  /** The timeout for one request to the vendor. Shorten it to test a hang. */
  readonly requestTimeoutMs?: number;
}

/** A real host with an in-memory store. It can reach only the fake vendor. */
export interface TestHost {
  /** The host itself, for anything that the shortcuts here do not cover. */
  readonly host: Host;
  /** The fake vendor, which receives all of the extensions' requests. */
  readonly vendor: FakeVendor;
  /** The turns that the agent has been given. */
  readonly turns: readonly Turn[];
  /** The host's log, at every level. */
  readonly log: readonly string[];
  /** Posts text, bytes or a value as JSON, signed by the manifest's recipe. */
  readonly webhook: (payload: unknown, options?: WebhookOptions) => Promise<Response>;
  /** Calls a tool, as the user `tester` by default. `approve` approves the call if it asks. */
  readonly call: (
    tool: string,
    input?: unknown,
    options?: { readonly user?: string; readonly approve?: boolean },
  ) => Promise<CallResult>;
  /**
   * Stores an account for the test's user, from the values of an API key recipe or an OAuth
   * `access_token`.
   */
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
