export type { Store, StoreSource } from "./store.js";

// The host's side of the store. None of it is for applications.
export type {
  AccountChoice,
  AccountGrant,
  AccountOwner,
  StoredAccount,
} from "./queries/accounts.js";
export type { StoredAdminValues } from "./queries/admin-values.js";
export type { StoredApproval } from "./queries/approvals.js";
export type { StoredCatalog, StoredToolDefinition } from "./queries/catalogs.js";
export type { StoredConnection } from "./queries/connections.js";
export type { StoredOAuthClient } from "./queries/oauth-clients.js";
export type { StoredExtension } from "./queries/extensions.js";
export type { StoredUpgrade } from "./queries/upgrades.js";
