import type { CatalogEntry } from "@mortise/adapters";
import type { ChannelOptions } from "../channels/options.js";
import type { NetworkOptions } from "../egress/network-options.js";
import type { HostOptions } from "../options.js";
import { anything, assertShapes, callback, fields, flag, having } from "./shape.js";
import { isFunction, listOf, number, optional, shapeOf, table, text } from "./shape.js";

const amount = optional(number);

const bundle = having(
  "a bundle. Add a folder with host.extensions.install({ folder })",
  "manifest",
  "digest",
);

const channels = fields<ChannelOptions>({
  background: optional(flag),
  concurrency: amount,
  turnTimeoutMs: amount,
  leaseMs: amount,
  closeTimeoutMs: amount,
  rerunInterrupted: optional(flag),
  historyLimit: amount,
  requestsPerSecond: amount,
  historyRetentionDays: amount,
  eventRetentionDays: amount,
});

const network = fields<NetworkOptions>({
  originMap: optional(table),
  privateOrigins: optional(listOf(text)),
  proxy: optional(text),
  noProxy: optional(text),
  resolve: optional(callback),
  timeoutMs: amount,
  observe: optional(callback),
});

const options = fields<HostOptions>({
  store: having('a store, such as sqlite(".mortise")', "open"),
  extensions: optional(listOf(bundle)),
  catalog: optional(listOf(fields<CatalogEntry>({ bundle, preinstalled: optional(flag) }))),
  config: optional(table),
  publicUrl: optional(
    shapeOf("a string or a function", (value) => typeof value === "string" || isFunction(value)),
  ),
  loaders: optional(listOf(having("a loader, such as scriptLoader(). Call it", "accepts", "load"))),
  // The channels' settings check these two.
  agent: anything,
  users: anything,
  channels: optional(channels),
  network: optional(network),
  callTimeoutMs: amount,
  approvalLifetimeMs: amount,
  auditRetentionDays: amount,
  logger: optional(
    having("an object with debug, info, warn and error", "debug", "info", "warn", "error"),
  ),
});

export function assertOptions(given: HostOptions): void {
  assertShapes("createHost", { options }, [given], "invalid_option");
}
