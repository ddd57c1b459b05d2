import { randomUUID } from "node:crypto";
import type { Attention } from "@mortise/adapters";
import type { Store, StoredGate } from "@mortise/store/internal";
import { printable, printableJson, type JsonObject } from "@mortise/surfaces";
import { canonicalJson } from "@mortise/surfaces/internal";
import { CONNECTION_LIFETIME_MS, linkFor } from "../../auth/connect/link.js";
import type { AccountNeeded } from "../../auth/credentials.js";
import { howToConnect } from "../../next-steps.js";
import { randomId, sha256 } from "../../secrets/random.js";
import type { CallApproval } from "../../tools/approvals.js";
import { identityOf, pairingVendor } from "../identity/proven.js";
import { ownLane } from "../outbox/deliver.js";
import { notify, postsInChats } from "../outbox/notices.js";
import { cut, KIB } from "../../text.js";
import type { RunningTurn } from "./running.js";
import { accountTopic, approvalTopic } from "./waiting.js";

const MAX_BODY_BYTES = 3 * KIB;
// A link can be opened at its last minute, and its code returned at the last minute after that.
const CONNECT_GATE_MS = 3 * CONNECTION_LIFETIME_MS;

type Wait = Pick<StoredGate, "tool" | "input" | "waitsFor" | "expiresAt">;

export function promptToApprove(running: RunningTurn, approval: CallApproval): Promise<void> {
  const { id, tool, input, accounts, offersAlways, expiresAt } = approval;
  const whole = printableJson(input, 2);
  const shown = cut(whole, MAX_BODY_BYTES);
  const prompt: Attention = {
    kind: "approval",
    headline: `May I run ${tool}${accounts.length > 0 ? ` as ${accounts.join(" and ")}` : ""}?`,
    body:
      shown === whole
        ? whole
        : `${shown}…\n(${whole.length - shown.length} more characters are not shown.)`,
    offersAlways,
  };
  const wait = { tool, input, waitsFor: approvalTopic(id), expiresAt: expiresAt.getTime() };
  return open(running, wait, prompt);
}

/** The link goes only where nobody else can read it. */
export async function promptToConnect(
  running: RunningTurn,
  { vendor, label }: AccountNeeded,
  call: { readonly tool: string; readonly input: JsonObject },
): Promise<void> {
  const { context, channel, turn } = running;
  const { user, origin } = turn;
  const owner = { user, realm: vendor.realm, vendor: vendor.id };
  const wait = { ...call, waitsFor: accountTopic(owner), expiresAt: Date.now() + CONNECT_GATE_MS };
  const need = `${call.tool} needs your ${printable(vendor.recipe.display_name)} account.`;
  const say = (step: string): Attention => ({ kind: "auth", headline: `${need} ${step}` });
  if (!context.publicUrl) {
    if (!running.prompted.has(wait.waitsFor)) tellOperator(running, vendor.id, label);
    return open(running, wait, say("Ask whoever operates me to connect it for you."));
  }

  const tell = origin.audience === "shared" ? await privateLine(running) : undefined;
  if (origin.audience === "shared" && !tell) {
    return open(
      running,
      wait,
      say("Connect it outside this chat, or ask me in a direct chat, where I can give you a link."),
    );
  }
  const isProvider = pairingVendor(channel)?.vendor === vendor.id;
  const identity = isProvider ? identityOf(channel, origin.actor) : undefined;
  const link = await linkFor(context, { user, vendor, label, local: false, identity });
  const linked = {
    ...say("Connect it, and if you get a code, send it to me."),
    actionUrl: link.url,
  };
  if (!tell) return open(running, wait, linked);
  return open(running, wait, say("I have sent you a private link."), (store) =>
    tell(store, linked),
  );
}

function tellOperator(
  { context, channel, turn: { user } }: RunningTurn,
  vendor: string,
  label: string | undefined,
): void {
  // A sender may have chosen their id, and the command gets pasted into a shell.
  const word = /^\w[\w:.@-]*$/.test(user) ? user : "USER";
  context.logger.warn(
    { channel: channel.key.extension, user },
    `"${printable(user)}" needs their ${vendor} account, and there is no public URL for a link. ${howToConnect(vendor, label)} --user ${word}`,
  );
}

/** A way to tell the sender something outside the group, if the channel has one. */
async function privateLine({
  context,
  channel,
  turn: { user, origin },
}: RunningTurn): Promise<((store: Store, prompt: Attention) => Promise<unknown>) | undefined> {
  const chat = await context.store.conversations.direct(channel.key, user);
  if (chat) {
    const to = { user, conversation: chat.id, origin: chat.origin };
    return (store, prompt) => notify(store, channel, to, prompt);
  }
  if (!postsInChats(channel) || !channel.code.delivery?.openDirect) return undefined;
  return (store, prompt) => {
    const parts = [{ kind: "prompt", prompt }] as const;
    const content = { kind: "delivery", target: { actor: origin.actor }, parts } as const;
    const item = { ref: `notice:${randomUUID()}`, channel: channel.key, user, content };
    return store.outbox.put({ ...item, lane: ownLane(channel, user), isFinal: true }, Date.now());
  };
}

async function open(
  running: RunningTurn,
  wait: Wait,
  prompt: Attention,
  also?: (store: Store) => Promise<unknown>,
): Promise<void> {
  const { context, channel, turn, prompted } = running;
  const fingerprint = sha256(canonicalJson([turn.thread, wait.waitsFor, wait.tool, wait.input]));
  await running.commit({ acts: true }, async (store) => {
    const gate = { ...turn, ...wait, ref: randomId() };
    const gateRef = await store.gates.open(gate, fingerprint, Date.now());
    // However often a model tries, and with whatever calls, its user is asked once in a turn.
    if (prompted.has(wait.waitsFor)) return;
    await notify(store, channel, turn, { ...prompt, gateRef });
    await also?.(store);
    prompted.add(wait.waitsFor);
  });
  running.draft.attend(prompt);
  context.wake();
}
