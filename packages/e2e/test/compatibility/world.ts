import { createHmac } from "node:crypto";
import { vi } from "vitest";
import { createHost, type Agent, type Turn } from "@mortise/host";
import { mcpLoader } from "@mortise/mcp/upstream";
import { memory } from "@mortise/memory";
import { scriptLoader } from "@mortise/sandbox/script";
import type { StoreSource } from "@mortise/store";
import { webhook } from "@mortise/webhook";
import { atEnd } from "../cli/cleanup.js";
import { listen } from "../cli/server.js";
import { startWiki, WIKI_ORIGIN } from "./wiki.js";

export const SIGNING_SECRET = "signing-secret-of-the-webhook";

export const loaders = [scriptLoader(), mcpLoader()];

export const catalog = [
  { bundle: webhook, preinstalled: false },
  { bundle: memory, preinstalled: true },
];

const HOSTS = [
  "api.tides.example",
  "api.logbook.example",
  "push.pager.example",
  "receiver.invalid",
];

/** Calls the tool that a message names, as in `tides_book {"harbour":"Oban"}`, and else echoes. */
const agent: Agent = async ({ messages, tools }) => {
  const last = messages.at(-1)!;
  if (last.role === "assistant") return `Done: ${JSON.stringify(last.calls[0]?.output)}`;
  const [name, input = "{}"] = last.text.split(" ");
  const result = await tools.find((tool) => tool.name === name)?.call(JSON.parse(input));
  if (result) return result.ok ? JSON.stringify(result.output) : "That has to wait.";
  return `You said: ${last.text}`;
};

/** Sets the date, which then goes on at the usual pace. */
export function startClockAt(now: number): void {
  vi.useFakeTimers({ toFake: ["Date"], now, shouldAdvanceTime: true });
  atEnd(() => vi.useRealTimers());
}

/** A host that works only when it is drained, with every vendor on loopback. */
export async function openWorld(store: StoreSource) {
  const requests: { path: string; credential: string | null; body: string }[] = [];
  const turns: Turn[] = [];
  const vendor = { status: 200, headers: {} };
  const origin = await listen(async (request) => {
    const { pathname: path } = new URL(request.url);
    const credential = request.headers.get("x-api-key") ?? request.headers.get("authorization");
    requests.push({ path, credential, body: await request.text() });
    const answer = path === "/token" ? { access_token: "renewed-access-token" } : { path };
    return Response.json(answer, vendor);
  });
  const wiki = await startWiki();
  const originMap = {
    ...Object.fromEntries(HOSTS.map((name) => [`https://${name}`, origin])),
    [WIKI_ORIGIN]: wiki.origin,
  };
  const host = await createHost({
    store,
    publicUrl: "https://bot.example",
    catalog,
    loaders,
    network: { originMap, proxy: "" },
    channels: { background: false },
    agent: (turn) => (turns.push(turn), agent(turn)),
  });
  atEnd(() => host.close());

  /** Posts a signed message to a channel. */
  async function say(message: object, channel = "webhook"): Promise<void> {
    const [body, time] = [JSON.stringify(message), `${Math.floor(Date.now() / 1000)}`];
    const signature = createHmac("sha256", SIGNING_SECRET).update(`${time}.${body}`).digest("hex");
    const headers = { "x-mortise-timestamp": time, "x-mortise-signature": signature };
    const url = `https://bot.example/webhooks/extensions/${channel}/messages`;
    const response = await host.fetch(new Request(url, { method: "POST", headers, body }));
    if (!response.ok) throw new Error(`The webhook answered ${response.status}.`);
  }

  /** Signs a user in to the wiki, as their browser would. */
  async function signIn(user: string): Promise<void> {
    const { authorizationUrl } = await host.accounts.link({ user, vendor: "wiki" });
    const asked = new URL(authorizationUrl!).searchParams;
    const back = `${asked.get("redirect_uri")}?code=granted&state=${asked.get("state")}`;
    const page = await (await host.fetch(new Request(back))).text();
    await host.accounts.confirm({ user, code: /class="code">([^<]+)/.exec(page)![1]! });
  }

  return { host, requests, turns, vendor, wiki, say, signIn };
}
