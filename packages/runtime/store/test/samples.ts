import { sql } from "kysely";
import type { Store } from "../src/store.js";
import type { Database } from "../src/tables.js";

export const KEY = Buffer.alloc(32, 0xfb).toString("base64");
export const OTHER_KEY = Buffer.alloc(32, 2).toString("base64");

/** Every sealed sample has this in it. */
export const SECRET = "hunter2-correct-horse";

const owner = { user: "user-1", realm: "shared", vendor: "tides" };

export const channel = { extension: "tides", installation: "tides" };

export const account = (id: string, user = owner.user) => ({
  ...owner,
  id,
  user,
  label: id,
  grant: { secrets: { token: `${SECRET}-${id}` }, values: {} },
  renewedAt: 1,
});

export const adminValues = (group: string) => ({
  realm: owner.realm,
  group,
  values: { token: { value: `${SECRET}-${group}`, secret: true } },
});

export const approval = {
  id: "approval",
  user: owner.user,
  extension: "tides",
  tool: "tides.forecast",
  fingerprint: "fingerprint",
  call: { input: { password: SECRET }, accounts: [] },
  createdAt: 0,
  expiresAt: 100,
};

export async function install(store: Store, id = "tides") {
  await store.packages.put(id, { id }, new Map([["manifest.toml", id]]));
  const members = [owner.user];
  await store.extensions.put({
    id,
    digest: id,
    source: id,
    scope: id,
    shares: {},
    installedAt: 0,
    members,
  });
}

/** Puts one secret in each table that has a sealed column. */
export async function writeSecrets(store: Store) {
  await install(store);
  await store.accounts.put(account("work"));
  await store.adminValues.put(adminValues("tides"));
  await store.approvals.request(approval);
  await store.oauthClients.put("tides", { id: "client", secret: SECRET });
  const details = { label: "work", ticket: "t", state: "s", verifier: SECRET, remote: false };
  await store.connections.add(
    { ...owner, id: "connection", stage: "open", expiresAt: 100, details },
    { ticket: "ticket-hash", state: "state-hash" },
  );
  const parts = [{ kind: "text", text: SECRET }] as const;
  const content = { kind: "delivery", target: {}, parts } as const;
  const item = { ref: "item", channel, user: owner.user, lane: "lane", content, isFinal: true };
  await store.outbox.put(item, 0);
  await store.enrollments.put(channel, owner.user, { id: "r", endpoint: SECRET, document: "" });
  const call = { at: 1, user: null, action: "call", subject: "tides.forecast", outcome: "ok" };
  await store.audit.append({ ...call, detail: {}, contents: { input: SECRET } });
  await store.audit.append({ ...call, action: "install", detail: {} });
  await store.guard.approve({ user: owner.user, extension: "tides" }, [SECRET]);
}

/** How to read each of those secrets back, by table. */
export const readers = {
  accounts: async (store: Store) => (await store.accounts.get("work"))?.grant.secrets.token,
  admin_values: async (store: Store) => (await store.adminValues.list())[0]?.values.token?.value,
  approvals: async (store: Store) => (await store.approvals.pending(0))[0]?.call.input.password,
  connections: async (store: Store) =>
    (await store.connections.where("ticket_hash", "ticket-hash", 0))[0]?.details.verifier,
  oauth_clients: async (store: Store) => (await store.oauthClients.get("tides"))?.secret,
  outbox: async (store: Store) =>
    JSON.stringify(await store.outbox.list({ ref: "item" })).match(SECRET)?.[0],
  enrollments: async (store: Store) =>
    (await store.enrollments.of(channel, owner.user))[0]?.endpoint,
  audit: async (store: Store) =>
    (await store.audit.list({ action: "call", limit: 1 }))[0]?.contents?.input,
  known_destinations: async (store: Store) =>
    (await store.guard.listApproved(owner.user))[0]?.destination,
};

export const SECRETS = [`${SECRET}-work`, `${SECRET}-tides`, ...Array(7).fill(SECRET)];

export function readSecrets(store: Store) {
  return Promise.all(Object.values(readers).map((read) => read(store)));
}

/** Every table's columns and rows. */
export async function contents(db: Database) {
  const tables = await db.introspection.getTables();
  const read = async (name: string) =>
    (await sql`select * from ${sql.table(name)}`.execute(db)).rows;
  return Promise.all(tables.map(async (table) => ({ ...table, rows: await read(table.name) })));
}
