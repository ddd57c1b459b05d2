import { toolError, type State } from "@mortise/adapters";
import type { StateEntry, Store } from "@mortise/store/internal";
import { MortiseError, type Json } from "@mortise/surfaces";
import { describePath, findPath, isNonFinite } from "../base/json/find.js";
import { HOLDS_MASK } from "../network/secrets/mask.js";
import { holdsMask } from "../network/secrets/redactor.js";
import type { Session } from "../policy/guard/sessions.js";
import { hasMember } from "../registry/installed.js";
import type { ActiveTool } from "../registry/snapshot.js";

const MAX_KEY_BYTES = 512;
const MAX_VALUE_BYTES = 256 * 1024;
const MAX_KEYS = 10_000;
const MAX_PAGE = 1_000;

/**
 * The `state` port: one extension's stored values for one user. It works until `signal` aborts.
 * A value that an exposed session saves may hold a stranger's text, so it exposes whoever reads it.
 */
export function statePort(
  store: Store,
  { extension, user, session }: ActiveTool & { readonly user: string; readonly session: Session },
  signal: AbortSignal,
): State {
  const owner = { scope: extension.scope, user };

  async function noteReading(entries: readonly StateEntry[]): Promise<void> {
    if (entries.some(({ exposed }) => exposed))
      await session.expose(`data saved in ${extension.id}`);
  }

  function checked(key: string): string {
    signal.throwIfAborted();
    if (Buffer.byteLength(key) <= MAX_KEY_BYTES && !/[\0\p{Cs}]/u.test(key)) return key;
    throw toolError("invalid_input", `A state key is text of at most ${MAX_KEY_BYTES} bytes.`);
  }

  return {
    async get(key) {
      const entry = await store.state.get(owner, checked(key));
      if (!entry) return undefined;
      await noteReading([entry]);
      return JSON.parse(entry.value) as Json;
    },
    async set(key, value) {
      const text = JSON.stringify(value ?? null);
      const unfit = findPath(value, isNonFinite);
      if (unfit) {
        const problem = "is NaN or infinite, which JSON cannot hold";
        throw toolError("invalid_input", `${describePath("value", unfit)} ${problem}.`);
      }
      if (checked(key) === "") throw toolError("invalid_input", "A state key cannot be empty.");
      if (Buffer.byteLength(text) > MAX_VALUE_BYTES) {
        throw toolError("resource", "A stored value may be at most 256 KiB. Store less.");
      }
      if (holdsMask(key) || holdsMask(text)) {
        throw toolError("invalid_input", `The value to store ${HOLDS_MASK}.`);
      }
      const isExposed = (await session.listExposures()).length > 0;
      await store.transactionOn(
        `state ${owner.scope} ${owner.user}`,
        async ({ state, extensions }) => {
          // The extension may have been removed during the call, and a reinstall must start with no
          // state.
          const installed = await extensions.list();
          if (!installed.some((one) => one.scope === owner.scope && hasMember(one, owner.user))) {
            throw new MortiseError(
              "tool_unavailable",
              "The extension was removed during the call.",
            );
          }
          const isNew = (await state.get(owner, key)) === undefined;
          if (isNew && (await state.count(owner)) >= MAX_KEYS) {
            throw toolError(
              "resource",
              `There are ${MAX_KEYS} stored values, the limit. Delete some.`,
            );
          }
          await state.set(owner, key, text, isExposed);
        },
      );
    },
    delete: async (key) => store.state.delete(owner, checked(key)),
    async list({ prefix = "", after = "", limit = 100 } = {}) {
      if (!Number.isInteger(limit) || limit < 1 || limit > MAX_PAGE) {
        throw toolError("invalid_input", `A page of state has 1 to ${MAX_PAGE} entries.`);
      }
      const range = { prefix: checked(prefix), after: checked(after), limit };
      const rows = await store.state.list(owner, range);
      await noteReading(rows);
      return rows.map(({ name, value }) => ({ key: name, value: JSON.parse(value) as Json }));
    },
  };
}
