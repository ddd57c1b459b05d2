export { mcpLoader } from "./loader/mcp-loader.js";

export { readClientConfig } from "../wrap/clients/config.js";
export type { ClientConfig, ClientConfigOptions, ClientEntry } from "../wrap/clients/config.js";
export type { MissingVariable } from "../wrap/clients/variables.js";
export type {
  HostedServerSpec,
  LocalServerSpec,
  MarkedSecret,
  ServerSpec,
} from "../wrap/server.js";
export { wrapServer, type WrappedAccount, type WrappedServer } from "../wrap/wrap.js";
