import * as z from "zod";
import { toolError } from "@mortise/adapters";
import { printable } from "@mortise/surfaces";
import { ownVersion } from "../version.js";
import { ServerError } from "./failures.js";
import type { Peer } from "./peer.js";

const STATELESS = "2026-07-28";
const WITH_SESSIONS = ["2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05", "2024-10-07"];

const discovery = z.object({
  supportedVersions: z.array(z.string()),
  capabilities: z
    .object({ tools: z.object({ listChanged: z.boolean() }) })
    .catch({ tools: { listChanged: false } }),
});

/** The result of a handshake: whether the client must subscribe to be told of tool changes. */
export type Terms = { readonly needsSubscription: boolean };

export interface HandshakeOptions {
  readonly name: string;
  readonly signal: AbortSignal;
  /** Called with the negotiated version before any further message is sent. */
  readonly onVersion?: (version: string) => void;
}

/**
 * Over HTTP, tries the stateless protocol first. A server that supports both versions may send
 * change notifications only in that one.
 */
export async function handshakeHosted(peer: Peer, options: HandshakeOptions): Promise<Terms> {
  const terms = await discover(peer, options).catch((error: unknown) => {
    const isTransient =
      error instanceof ServerError && (error.status === 401 || error.status === 429);
    if (isTransient || !(error instanceof ServerError)) throw error;
    return undefined;
  });
  return terms ?? initialize(peer, options);
}

/**
 * Over stdio, tries `initialize` first, because many servers exit if any other message precedes it.
 */
export function handshakeLocal(peer: Peer, options: HandshakeOptions): Promise<Terms> {
  return initialize(peer, options).catch(async (error: unknown) => {
    const terms =
      error instanceof ServerError && (await discover(peer, options).catch(() => false as const));
    if (!terms) throw error;
    return terms;
  });
}

async function discover(peer: Peer, { signal }: HandshakeOptions): Promise<Terms | undefined> {
  const envelope = {
    "io.modelcontextprotocol/protocolVersion": STATELESS,
    "io.modelcontextprotocol/clientInfo": clientInfo(),
    "io.modelcontextprotocol/clientCapabilities": {},
  };
  const { data } = discovery.safeParse(
    await peer.request("server/discover", { _meta: envelope }, { signal }),
  );
  if (!data?.supportedVersions.includes(STATELESS)) return undefined;
  peer.envelope = envelope;
  return { needsSubscription: data.capabilities.tools.listChanged };
}

async function initialize(
  peer: Peer,
  { name, signal, onVersion }: HandshakeOptions,
): Promise<Terms> {
  const capabilities = { roots: peer.listRoots && {} };
  const offer = { protocolVersion: WITH_SESSIONS[0], capabilities, clientInfo: clientInfo() };
  const { protocolVersion } = await peer.request("initialize", offer, { signal });
  const version = WITH_SESSIONS.find((known) => known === protocolVersion);
  if (version === undefined) {
    const said = printable(JSON.stringify(protocolVersion ?? null));
    throw toolError(
      "backend",
      `${name} uses a version of MCP that Mortise does not support: ${said}.`,
    );
  }
  onVersion?.(version);
  await peer.notify("notifications/initialized");
  return { needsSubscription: false };
}

function clientInfo(): { name: string; version: string } {
  return { name: "mortise", version: ownVersion() };
}
