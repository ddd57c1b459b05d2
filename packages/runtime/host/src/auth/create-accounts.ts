import type { AccountOwner, StoredAccount, StoredConnection } from "@mortise/store";
import { MortiseError, printable } from "@mortise/surfaces";
import { record } from "../access/audit.js";
import { assertUser } from "../access/user.js";
import type { Context } from "../context.js";
import { changeInstalled } from "../lifecycle/change.js";
import { exclusively } from "../lease.js";
import { needsAccount } from "../snapshot/installed.js";
import type { AccountName, Accounts } from "./accounts.js";
import { completeSignIn, confirm, findOpen, linkExpired, saveAccount } from "./connect/complete.js";
import { linkFor } from "./connect/link.js";
import { untilConnected } from "./connect/wait.js";
import { grantFromKey } from "./key.js";
import { grantFromTokens } from "./oauth/given-tokens.js";
import { revoke } from "./oauth/revoke.js";
import { vendorStatus, type Account } from "./status.js";
import { findVendor, usesOAuth, vendorOf, vendorsOf, type Vendor } from "./vendors.js";
import { DEFAULT_LABEL, labelFor, walletOf } from "./wallet.js";

interface Place {
  readonly vendor: Vendor;
  readonly owner: AccountOwner;
  readonly label: string;
  /** The user's accounts with that vendor. */
  readonly accounts: readonly StoredAccount[];
}

export function createAccounts(context: Context): Accounts {
  const { store, snapshots, transport, inFlight, closing } = context;

  async function locate(name: AccountName): Promise<Place> {
    assertUser(name.user);
    const vendor = findVendor(await snapshots.current(), name);
    const wallet = await walletOf(store, name.user);
    const accounts = wallet.accounts.filter(
      (a) => a.vendor === vendor.id && a.realm === vendor.realm,
    );
    const extension = vendor.extensions.find(({ id }) => id === name.extension);
    const usual = extension
      ? labelFor(wallet, extension, vendor.id)
      : (accounts.find((account) => account.isDefault)?.label ?? DEFAULT_LABEL);
    const owner = { user: name.user, realm: vendor.realm, vendor: vendor.id };
    return { vendor, owner, accounts, label: checkedLabel(name.label ?? usual) };
  }

  async function statusOf(owner: AccountOwner, label: string): Promise<Account> {
    const vendor = vendorOf(await snapshots.current(), owner);
    const status = vendor && vendorStatus(vendor, await walletOf(store, owner.user), false);
    return named(status?.accounts ?? [], owner, label);
  }

  const connected = (connection: StoredConnection): Promise<Account> =>
    statusOf(connection, connection.details.label);

  async function connect(request: Parameters<Accounts["connect"]>[0]): Promise<Account> {
    const { vendor, owner, label } = await locate(request);
    const grant = usesOAuth(vendor)
      ? await grantFromTokens(transport, vendor, request.values)
      : await grantFromKey(transport, vendor, request.values);
    await changeInstalled(context, async (transaction, installed) => {
      // The probe took time, and an account must not outlive the last extension that needs it.
      if (!installed.some((extension) => needsAccount(extension, owner))) {
        throw new MortiseError(
          "changed_meanwhile",
          `No extension signs in to ${vendor.id} any more.`,
        );
      }
      await saveAccount(transaction, owner, label, grant);
    });
    return statusOf(owner, label);
  }

  async function finishSignIn({
    user,
    url,
  }: Parameters<Accounts["finishSignIn"]>[0]): Promise<Account> {
    const answer = answerIn(url);
    const { connection, vendor } = await findOpen(context, "state", answer.get("state") ?? "");
    if (connection.user !== user) throw linkExpired();
    // The user has brought the answer back in person, which is all that a code would prove.
    const own = { ...connection, details: { ...connection.details, remote: false } };
    return connected(await completeSignIn(context, { connection: own, vendor }, answer));
  }

  async function disconnect(name: AccountName): ReturnType<Accounts["disconnect"]> {
    const { vendor, owner, label, accounts } = await locate(name);
    const { id } = named(accounts, owner, label);
    // Under the refresh lease, so that the tokens that are revoked are the last ones issued.
    const account = await exclusively(store, `refresh:${id}`, () =>
      store.transaction(async (transaction) => {
        const last = await transaction.accounts.get(id);
        await transaction.accounts.delete(id);
        await transaction.connections.cancel(owner);
        const detail = { account: label };
        await record(transaction, {
          user: owner.user,
          action: "disconnect",
          subject: vendor.id,
          detail,
        });
        return last;
      }),
    );
    return {
      label,
      revocation: account ? await revoke(context, vendor, account.grant) : "unsupported",
    };
  }

  return {
    async list(user) {
      assertUser(user);
      const wallet = await walletOf(store, user);
      const connections = await store.connections.where("user_id", user, Date.now());
      const unfinished = connections.filter(({ stage }) => stage !== "done" && stage !== "failed");
      return vendorsOf(await snapshots.current(), user).map((vendor) => {
        const isConnecting = unfinished.some(
          (c) => c.vendor === vendor.id && c.realm === vendor.realm,
        );
        return vendorStatus(vendor, wallet, isConnecting);
      });
    },
    connect: (request) => inFlight.track(connect(request)),
    async link(request) {
      const { vendor, label } = await locate(request);
      const { user, local = false } = request;
      return inFlight.track(linkFor(context, { user, vendor, label, local }));
    },
    wait({ id }, { signal } = {}) {
      const stop = signal ? AbortSignal.any([signal, closing]) : closing;
      return inFlight.track(untilConnected(store, id, stop).then(connected));
    },
    confirm: async ({ user, code }) => connected(await confirm(store, user, code)),
    finishSignIn: (request) => inFlight.track(finishSignIn(request)),
    async use(request) {
      const { owner, label, accounts } = await locate(request);
      const { user, vendor, extension } = request;
      named(accounts, owner, label);
      await store.transaction(async (transaction) => {
        if (extension === undefined) await transaction.accounts.setDefault(owner, label);
        else await transaction.accounts.choose({ user, extension, vendor, label });
        const detail = { account: label, extension };
        await record(transaction, { user, action: "use_account", subject: vendor, detail });
      });
      return statusOf(owner, label);
    },
    disconnect: (name) => inFlight.track(disconnect(name)),
  };
}

function named<T extends { label: string }>(
  accounts: readonly T[],
  { vendor }: AccountOwner,
  label: string,
): T {
  const account = accounts.find((candidate) => candidate.label === label);
  if (account) return account;
  const labels = accounts.map((other) => other.label).join(", ");
  const others = labels === "" ? "is connected" : `is called "${label}". Accounts: ${labels}`;
  throw new MortiseError("not_connected", `No ${vendor} account ${others}.`);
}

function checkedLabel(label: string): string {
  if (/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_.@+-]{0,63}$/u.test(label)) return label.normalize();
  throw new MortiseError(
    "invalid_label",
    `"${printable(label).slice(0, 64)}" cannot name an account. Use one word of up to 64 letters and digits, such as "work".`,
  );
}

/** People paste the whole URL or only its end, with quotes or spaces around it. */
function answerIn(pasted: string): URLSearchParams {
  const [query = ""] = pasted
    .replaceAll(/[\s"'<>]/g, "")
    .replace(/^[^?]*\?/, "")
    .split("#");
  const answer = new URLSearchParams(query);
  if (answer.has("state")) return answer;
  throw new MortiseError(
    "invalid_callback",
    'That is not the address that the sign-in ended at. Copy the whole of it: it has "state=" in it.',
  );
}
