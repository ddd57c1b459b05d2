import type { CatalogEntry, ExtensionBundle } from "@mortise/adapters";
import type { StoreSource } from "@mortise/store";
import { MortiseError } from "@mortise/surfaces";
import { amountOf } from "./amount.js";
import { channelSettings } from "./channels/options.js";
import type { ChannelOptions, ChannelSettings, Users } from "./channels/options.js";
import type { Agent } from "./channels/turns/agent.js";
import type { NetworkOptions } from "./egress/network-options.js";
import type { Loader } from "./loaders/loader.js";
import { defaultLogger, type Logger } from "./logger.js";

/** What `createHost` takes. It refuses any other key. */
export interface HostOptions {
  /** Where state is kept, such as `sqlite(".mortise")`. */
  readonly store: StoreSource;
  /** Bundles that every user gets. Passing one approves its powers and trusts its code. */
  readonly extensions?: readonly ExtensionBundle[];
  /** Bundles that are trusted alike, but installed one by one. */
  readonly catalog?: readonly CatalogEntry[];
  /** Admin values for bundles, by handle. They win over stored ones and are never stored. */
  readonly config?: Readonly<Record<string, string | undefined>>;
  /**
   * Where a browser reaches `host.fetch`. Connect links and OAuth need it. A function is called only
   * when a link is made, so it can open a listener on demand.
   */
  readonly publicUrl?: string | (() => Promise<string>);
  /** Run scripts, components and MCP servers. Without its loader, only an extension's `http` tools work. */
  readonly loaders?: readonly Loader[];
  /** Answers what people write in channels. Without one, no channel takes a message. */
  readonly agent?: Agent;
  /** How a channel's senders become users. `paired` by default. */
  readonly users?: Users;
  /** The times and limits of turns and webhooks. */
  readonly channels?: ChannelOptions;
  /** Proxies, private addresses and mapped origins. */
  readonly network?: NetworkOptions;
  /** The time for one call to a tool. 60 seconds by default. */
  readonly callTimeoutMs?: number;
  /** How long an approval waits to be given, and then to be used. 15 minutes by default. */
  readonly approvalLifetimeMs?: number;
  /** How long the audit trail reaches back. 90 days by default. */
  readonly auditRetentionDays?: number;
  /** By default, warnings and errors go to standard error. */
  readonly logger?: Logger;
}

export interface Settings {
  /** Gives the URL without a closing slash. */
  readonly publicUrl: (() => Promise<string>) | undefined;
  readonly callTimeoutMs: number;
  readonly approvalLifetimeMs: number;
  readonly auditRetentionDays: number;
  readonly channels: ChannelSettings;
  readonly loaders: readonly Loader[];
  readonly logger: Logger;
}

export function settingsOf(options: HostOptions): Settings {
  const { publicUrl, loaders = [], logger = defaultLogger } = options;
  const amount = (name: keyof Settings & keyof HostOptions, fallback: number): number =>
    amountOf(name, options[name] ?? fallback);
  return {
    publicUrl: publicUrl === undefined ? undefined : baseUrlFrom(publicUrl),
    callTimeoutMs: amount("callTimeoutMs", 60_000),
    approvalLifetimeMs: amount("approvalLifetimeMs", 15 * 60_000),
    auditRetentionDays: amount("auditRetentionDays", 90),
    channels: channelSettings(options),
    loaders,
    logger,
  };
}

function baseUrlFrom(given: string | (() => Promise<string>)): () => Promise<string> {
  if (typeof given === "function") return async () => baseUrl(await given());
  const base = baseUrl(given);
  return async () => base;
}

function baseUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const base = url && `${url.origin}${url.pathname}`;
  if (url && /^https?:$/.test(url.protocol) && url.href === base) return base.replace(/\/+$/, "");
  throw new MortiseError(
    "invalid_option",
    'The public URL must be an http or https address with no query, such as "https://bot.example/mortise".',
  );
}
