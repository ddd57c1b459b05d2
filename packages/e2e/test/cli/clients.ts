import { PassThrough } from "node:stream";
import * as v2 from "@modelcontextprotocol/client";
import { Client as V1Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport as V1Http } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { atEnd } from "./cleanup.js";
import type { Home } from "./home.js";

/** The official client's two major versions, the second in both protocol generations. */
export const SDKS = ["v1", "v2", "v2 at 2026-07-28"] as const;
export type Sdk = (typeof SDKS)[number];

/** A client without elicitation, on the standard streams of a new `mortise mcp`. */
export async function overStdio(home: Home & { project?: string }, sdk: Sdk, ...words: string[]) {
  const child = home.start(["mcp", ...words], { folder: home.project });
  const replies = new PassThrough();
  child.stdout.pipe(replies);
  // The framing is the same in both directions, and this way the test sees all that is printed.
  const client = await open(sdk, new StdioServerTransport(replies, child.stdin) as v2.Transport);
  return { ...client, child };
}

export function overHttp(url: string, sdk: Sdk, token: string) {
  const Transport = sdk === "v1" ? V1Http : v2.StreamableHTTPClientTransport;
  const requestInit = { headers: { authorization: `Bearer ${token}` } };
  return open(sdk, new Transport(new URL(`${url}/mcp`), { requestInit }) as v2.Transport);
}

async function open(sdk: Sdk, transport: v2.Transport) {
  const info = { name: "e2e", version: "1.0.0" };
  const isModern = sdk === "v2 at 2026-07-28";
  const versionNegotiation = isModern ? { mode: { pin: "2026-07-28" } } : undefined;
  const client = sdk === "v1" ? new V1Client(info) : new v2.Client(info, { versionNegotiation });
  const notices: string[] = [];
  client.fallbackNotificationHandler = async ({ method }) => void notices.push(method);
  await client.connect(transport as never);
  atEnd(() => client.close());
  if (isModern && client instanceof v2.Client) await client.listen({ toolsListChanged: true });

  return {
    notices,
    names: async () => (await client.listTools()).tools.map(({ name }) => name),
    call: async (name: string, input: Record<string, unknown> = {}) => {
      const result = (await client.callTool({ name, arguments: input })) as v2.CallToolResult;
      const text = result.content.map((block) => (block.type === "text" ? block.text : ""));
      return { isError: result.isError === true, text: text.join("") };
    },
  };
}

export type Client = Awaited<ReturnType<typeof open>>;
