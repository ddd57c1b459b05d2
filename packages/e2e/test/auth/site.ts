import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { getRequestListener } from "@hono/node-server";
import { stringify } from "smol-toml";
import { onTestFinished, vi } from "vitest";
import { createHost, type CallResult, type Host } from "@mortise/host";
import { sqlite } from "@mortise/store/sqlite";

/** An extension with one tool, `peer.me`, and the recipe for its vendor, `peer`. */
export interface Peer {
  readonly me: { readonly method: string; readonly url: string; readonly read_only?: boolean };
  readonly recipe: Readonly<Record<string, unknown>>;
}

export interface Site {
  readonly host: Host;
  readonly redirectUri: string;
  readonly call: () => Promise<CallResult>;
  /** Follows a call's link, lets `agree` do the vendor's pages, and returns the last page's code. */
  readonly connect: (agree: (page: URL) => Promise<string>) => Promise<void>;
}

export async function listen(handler: RequestListener): Promise<string> {
  const server = createServer(handler);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export function passHours(hours: number): void {
  vi.setSystemTime(Date.now() + hours * 3_600_000);
  onTestFinished(() => void vi.useRealTimers());
}

/** A host on loopback. Every origin that the peer declares leads to `origin`, and no name resolves. */
export async function startSite(peer: Peer, origin: string): Promise<Site> {
  const publicUrl = await listen((request, response) => void serve(request, response));
  const manifest = manifestOf(peer);
  const declared = manifest.match(/https:\/\/[\w.-]+/g) ?? [];
  const originMap = Object.fromEntries(declared.map((from) => [from, origin]));
  const home = mkdtempSync(join(tmpdir(), "mortise-"));
  const host = await createHost({
    store: sqlite(home),
    publicUrl,
    network: { originMap, proxy: "", privateOrigins: [], resolve: async () => [] },
    logger: { debug() {}, info() {}, warn() {}, error() {} },
  });
  const serve = getRequestListener(host.fetch, { overrideGlobalObjects: false });
  onTestFinished(async () => {
    await host.close();
    rmSync(home, { recursive: true });
  });
  const files = new Map([["manifest.toml", manifest]]);
  await host.extensions.install({ files, from: "test" }, { consent: () => true });

  const call = (): Promise<CallResult> => host.tools.call({ user: "ada", tool: "peer.me" });
  const connect: Site["connect"] = async (agree) => {
    const asked = await call();
    if (asked.ok || !asked.link) throw new Error(`No link in ${JSON.stringify(asked)}`);
    const { headers } = await fetch(asked.link.url, { redirect: "manual" });
    const callback = await agree(new URL(headers.get("location") ?? ""));
    const page = await (await fetch(callback)).text();
    const code = /class="code">([^<]+)</.exec(page)?.[1];
    await (code ? host.accounts.confirm({ user: "ada", code }) : host.accounts.wait(asked.link));
  };
  return { host, redirectUri: `${publicUrl}/oauth/peer/callback`, call, connect };
}

function manifestOf({ me, recipe }: Peer): string {
  const credential = {
    handle: "peer_token",
    vendor: "peer",
    audience: { scheme: "https", host: new URL(me.url).host },
    injection: { type: "header", name: "authorization", prefix: "Bearer " },
  };
  const tool = {
    id: "peer.me",
    description: "Says whose account this is.",
    effects: ["network", "use_secret"],
    default_permission: "allow",
    http: me,
    credentials: [credential],
  };
  return stringify({
    schema_version: "mortise.extension.v1",
    id: "peer",
    name: "Peer",
    version: "1.0.0",
    description: "Signs in to a server that others wrote.",
    tools: [tool],
    auth: { peer: { method: "oauth2_code", display_name: "Peer", ...recipe } },
  });
}
