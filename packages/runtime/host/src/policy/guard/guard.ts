import type { Question, Store } from "@mortise/store/internal";
import { printable } from "@mortise/surfaces";
import { truncate } from "@mortise/surfaces/internal/text";
import { listSome } from "../../base/text.js";
import type { ActiveTool } from "../../registry/snapshot.js";
import type { Destination } from "./destination.js";
import type { Route } from "./route.js";
import type { Session } from "./sessions.js";
import { createTypedCheck } from "./typed.js";

/** "Always" remembers no more new destinations than this, so that its prompt can name them all. */
export const MAX_SHOWN = 10;
const MAX_SHOWN_LENGTH = 80;

export interface GuardedCall extends ActiveTool {
  readonly user: string;
  readonly route: Route;
  readonly session: Session;
  /** Reads what the user wrote themselves in this conversation. */
  readonly readUserMessages: () => Promise<readonly string[]> | readonly string[];
}

/** Why the guard stops a call, and what the answer "always" would change. */
export type Objection = Pick<Question, "always"> & { readonly reason: string };

/** Objects to an outgoing call of an exposed session, unless all its destinations are known. */
export async function findObjection(
  store: Store,
  call: GuardedCall,
): Promise<Objection | undefined> {
  const { tool, extension, user, route, session } = call;
  const exposures = route.isOutgoing ? await session.listExposures() : [];
  if (exposures.length === 0) return undefined;
  const read = `The agent has read outside content from ${listSome(exposures)}`;
  if (!route.isMarked) {
    const reason = `${read}. ${tool.id} does not say where a call goes.`;
    return { reason, always: { setting: "trust", destinations: [] } };
  }

  const unclear = route.destinations.filter(({ kind }) => kind === "unreadable");
  if (unclear.length > 0) {
    const shown = listSome(unclear.map(({ text }) => `"${show(text)}"`));
    return { reason: `${read}. It is not certain where ${shown} leads.` };
  }
  const isTyped = createTypedCheck(await call.readUserMessages());
  const untyped = listRememberable(call, (one) => !isTyped(one));
  const unknown = await store.guard.findUnapproved({ user, extension: extension.id }, untyped);
  if (unknown.length === 0) return undefined;
  const label = unknown.length === 1 ? "New destination" : "New destinations";
  // "Always" remembers the typed ones too, so that the same call does not ask in another conversation.
  const destinations = [...new Set([...unknown, ...listRememberable(call, isTyped)])];
  const always = unknown.length <= MAX_SHOWN ? { destinations } : undefined;
  return { reason: `${read}. ${label}: ${listSome(unknown.map(show), MAX_SHOWN)}.`, always };
}

/** A call that leaves all its destinations out goes to the tool's default, which is approved like one. */
export function listRememberable(
  { tool, route }: Pick<GuardedCall, "tool" | "route">,
  isWanted: (destination: Destination) => boolean = () => true,
): string[] {
  if (!route.isOutgoing || !route.isMarked) return [];
  const named = route.destinations.filter((one) => one.kind !== "unreadable" && isWanted(one));
  const unnamed = route.isAddressed ? [] : [`the default place of ${tool.id}`];
  // A host gets a scheme, so that approving a folder called `evil.example` does not approve that host.
  const texts = named.map(({ kind, text }) => (kind === "host" ? `https://${text}` : text));
  return [...new Set([...unnamed, ...texts])];
}

function show(text: string): string {
  const shown = printable(text);
  // The end of an address or a host says whose it is, so a long one loses its middle.
  const half = MAX_SHOWN_LENGTH / 2;
  if (shown.length <= MAX_SHOWN_LENGTH) return shown;
  return `${truncate(shown, half)}…${Array.from(shown).slice(-half).join("")}`;
}
