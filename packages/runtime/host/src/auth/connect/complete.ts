import { randomUUID } from "node:crypto";
import type { AccountGrant, AccountOwner, Store, StoredConnection } from "@mortise/store";
import { MortiseError } from "@mortise/surfaces";
import { record } from "../../access/audit.js";
import type { Context } from "../../context.js";
import { randomCode, sha256 } from "../../secrets/random.js";
import { exchange } from "../oauth/sign-in.js";
import { usesOAuth, vendorOf, type Vendor } from "../vendors.js";
import { CONNECTION_LIFETIME_MS } from "./link.js";

const MAX_GUESSES = 5;

/** A connection that is still open, with its vendor as it is installed now. */
export interface OpenConnection {
  readonly connection: StoredConnection;
  readonly vendor: Vendor;
}

/** Expired, cancelled, used and unknown ones are all refused alike. */
export async function findOpen(
  { store, snapshots }: Context,
  by: "ticket" | "state",
  secret: string,
): Promise<OpenConnection> {
  const [connection] = await store.connections.where(`${by}_hash`, sha256(secret), Date.now());
  const vendor = connection && vendorOf(await snapshots.current(), connection);
  if (connection?.stage === "open" && vendor) return { connection, vendor };
  throw linkExpired();
}

/** Takes the vendor's answer to a sign-in. However often it arrives, its code is sent on once. */
export async function completeSignIn(
  context: Context,
  { connection, vendor }: OpenConnection,
  answer: URLSearchParams,
): Promise<StoredConnection> {
  const { store } = context;
  const { verifier, request } = connection.details;
  if (!request || !usesOAuth(vendor)) throw linkExpired();
  const exchanging = { ...connection, stage: "exchanging" } as const;
  if (!(await store.connections.advance(exchanging, "open"))) throw linkExpired();
  try {
    const grant = await exchange(context, vendor, { verifier, request }, answer);
    return await deliver(store, exchanging, grant);
  } catch (error) {
    if (MortiseError.is(error)) await fail(store, exchanging, error);
    throw error;
  }
}

/** Makes the grant the user's account, or holds it until they return the code. */
export function deliver(
  store: Store,
  connection: StoredConnection,
  grant: AccountGrant,
): Promise<StoredConnection> {
  const { label, remote } = connection.details;
  const held = remote ? { code: randomCode(), grant } : undefined;
  const next: StoredConnection = {
    ...connection,
    stage: held ? "held" : "done",
    expiresAt: Date.now() + CONNECTION_LIFETIME_MS,
    details: { ...connection.details, held },
  };
  return store.transaction(async (transaction) => {
    if (!(await transaction.connections.advance(next, connection.stage))) throw linkExpired();
    if (!held) await saveAccount(transaction, connection, label, grant);
    return next;
  });
}

/** Releases the held account whose code this is. Only the user's own connections are looked at. */
export async function confirm(store: Store, user: string, code: string): Promise<StoredConnection> {
  const given = sha256(code.toUpperCase().replaceAll(/[^A-Z\d]/g, ""));
  for (const connection of await store.connections.where("user_id", user, Date.now())) {
    const { held } = connection.details;
    if (connection.stage !== "held" || !held) continue;
    const guesses = await store.connections.countAttempt(connection.id);
    if (guesses <= MAX_GUESSES && sha256(held.code) === given) {
      const details = { ...connection.details, remote: false };
      return deliver(store, { ...connection, details }, held.grant);
    }
    if (guesses >= MAX_GUESSES) await fail(store, connection, wrongCode());
  }
  throw wrongCode();
}

export async function saveAccount(
  store: Store,
  { user, realm, vendor }: AccountOwner,
  label: string,
  grant: AccountGrant,
): Promise<void> {
  await store.accounts.put({
    id: randomUUID(),
    user,
    realm,
    vendor,
    label,
    grant,
    renewedAt: Date.now(),
  });
  const detail = { account: label, scopes: grant.oauth?.scopes };
  await record(store, { user, action: "connect", subject: vendor, detail });
}

function fail(
  store: Store,
  connection: StoredConnection,
  { code, message }: MortiseError,
): Promise<void> {
  const details = { ...connection.details, held: undefined, error: { code, message } };
  return store.transaction(async (transaction) => {
    const failed = { ...connection, stage: "failed", details } as const;
    if (!(await transaction.connections.advance(failed, connection.stage))) return;
    const { user, vendor } = connection;
    await record(transaction, { user, action: "connect", subject: vendor, outcome: code });
  });
}

export function linkExpired(): MortiseError {
  return new MortiseError(
    "link_expired",
    "This link has expired or has been used. Ask for a new one where you got it.",
  );
}

function wrongCode(): MortiseError {
  return new MortiseError(
    "wrong_code",
    `No account of this user is waiting for that code. A code lasts 10 minutes and ${MAX_GUESSES} tries.`,
  );
}
