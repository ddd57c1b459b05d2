import type { Store, StoredCatalog } from "@mortise/store/internal";
import { MortiseError } from "@mortise/surfaces";
import { canonicalJson } from "@mortise/surfaces/internal";
import { record } from "../access/audit.js";
import type { Context } from "../context.js";
import { changeInstalled } from "../lifecycle/change.js";
import type { ToolServer } from "../loaders/tool-servers.js";
import { randomId } from "../secrets/random.js";
import { isBundle } from "../snapshot/installed.js";
import type { ActiveExtension, Snapshot } from "../snapshot/snapshot.js";
import { catalogOf, unapprovedIn } from "./catalog.js";
import { changeOf, type ToolChange } from "./changes.js";
import type { Listing } from "./listing.js";
import { serverPolicyOf } from "./policy.js";

/** Tools that an MCP server has added or changed. They are withheld until the owner approves. */
export interface ToolsApproval {
  /** Tells it from the other approvals. */
  readonly kind: "tools";
  /** A different listing waits under a different id, so this approves what was reviewed. */
  readonly id: string;
  /** The id of the extension that wraps the server. */
  readonly extension: string;
  /** One for each tool that is withheld. */
  readonly changes: readonly ToolChange[];
  /** When the server's listing was seen. */
  readonly createdAt: Date;
}

export function pendingTools({ extensions }: Snapshot): ToolsApproval[] {
  return extensions.flatMap((extension) =>
    extension.servers.flatMap((server) => pendingFor(extension, server) ?? []),
  );
}

export function pendingFor(
  extension: ActiveExtension,
  server: ToolServer,
): ToolsApproval | undefined {
  const catalog = catalogOf(extension, server);
  const policy = serverPolicyOf(extension.manifest);
  if (!catalog?.review || !policy) return undefined;
  const { id, createdAt } = catalog.review;
  const changes = unapprovedIn(catalog).map((tool) => changeOf(policy, server.namespace, tool));
  return { kind: "tools", id, extension: extension.id, changes, createdAt: new Date(createdAt) };
}

export interface Outcome {
  readonly extension: ActiveExtension;
  readonly server: ToolServer;
  /** The whole new listing, or why the old one stays. */
  readonly result: Listing | string;
  /** Asks the owner again even about a listing that they turned down. */
  readonly asksAgain: boolean;
}

export async function recordListing(context: Context, outcome: Outcome): Promise<void> {
  const { extension, server } = outcome;
  const own = (catalog: StoredCatalog): boolean =>
    catalog.extension === extension.id && catalog.namespace === server.namespace;
  const { extensions } = await context.snapshots.current();
  const known = extensions.flatMap(({ catalogs }) => catalogs).find(own);
  // Most listings say nothing new, and should not make every process rebuild its snapshot.
  if (known && JSON.stringify(updated(known, outcome)) === JSON.stringify(known)) return;

  await changeInstalled(context, async (store, installed) => {
    if (!installed.some(({ digest }) => digest === extension.digest)) return;
    const empty = { extension: extension.id, namespace: server.namespace, skipped: [] };
    const before = (await store.catalogs.list()).find(own) ?? empty;
    const after = updated(before, outcome);
    await store.catalogs.put(after);
    if (typeof outcome.result === "string") return;
    const detail = {
      tools: after.listed?.length,
      withheld: unapprovedIn(after).map(({ definition }) => definition.name),
    };
    await record(store, { action: "discover", subject: server.namespace, detail });
  });
}

function updated(before: StoredCatalog, { extension, result, asksAgain }: Outcome): StoredCatalog {
  if (typeof result === "string") return { ...before, problem: result };
  // A bundle was approved by being passed, and so is what its server offers at first.
  const pinned = before.pinned ?? (isBundle(extension) ? result.listed : undefined);
  const after = { ...before, ...result, pinned, problem: undefined };
  const unapproved = unapprovedIn(after);
  if (unapproved.length === 0) return { ...after, review: undefined };
  const [was, is] = [unapprovedIn(before), unapproved].map((tools) =>
    canonicalJson(tools.map(({ definition }) => definition)),
  );
  if (was === is && (before.review || !asksAgain)) return after;
  return { ...after, review: { id: randomId(), createdAt: Date.now() } };
}

export function decideTools(context: Context, id: string, by: string, yes: boolean): Promise<void> {
  return changeInstalled(context, async (store) => {
    const catalog = (await store.catalogs.list()).find(({ review }) => review?.id === id);
    if (!catalog) {
      throw new MortiseError(
        "unknown_approval",
        "The server's tools changed again. Review them again.",
      );
    }
    const tools = unapprovedIn(catalog).map(
      ({ definition }) => `${catalog.namespace}.${definition.name}`,
    );
    const pinned = yes ? await pin(store, catalog, tools) : catalog.pinned;
    await store.catalogs.put({ ...catalog, pinned, review: undefined });
    const event = { user: by, action: yes ? "approve" : "deny", subject: catalog.namespace };
    await record(store, { ...event, detail: { approval: id, tools } });
  });
}

/** What a user allowed was the tool as it used to be. */
async function pin(
  store: Store,
  { extension, listed = [], pinned = [] }: StoredCatalog,
  tools: readonly string[],
): Promise<StoredCatalog["pinned"]> {
  await store.permissions.lapseTools(tools);
  await store.approvals.cancel(extension);
  // A tool that is missing today keeps its pin, so that it can return without a question.
  return [...new Map([...pinned, ...listed].map((tool) => [tool.name, tool])).values()];
}
