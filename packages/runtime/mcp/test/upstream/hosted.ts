import { randomUUID } from "node:crypto";
import {
  createMcpHandler,
  Server,
  WebStandardStreamableHTTPServerTransport as Transport,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { onTestFinished } from "vitest";
import { listen } from "../gateway/listen.js";
import { startHost } from "./host.js";

export const URL_OF_UP = "https://mcp.up.example/mcp";
export const GENERATIONS = ["sessions", "stateless"] as const;

export const tool = (name: string, more: object = {}) => ({
  name,
  description: `Does ${name}.`,
  inputSchema: { type: "object" },
  annotations: { readOnlyHint: true },
  ...more,
});

export const text = (words: string) => ({ content: [{ type: "text", text: words }] });

export interface Seen {
  /** The JSON-RPC method, or else the HTTP one. */
  method: string;
  request: Request;
  body: { id?: number; params?: Record<string, unknown> };
}

/** The SDK's own server, in one generation only, with tools that a test can change. */
export async function startUpstream(
  generation: (typeof GENERATIONS)[number] | "json",
  tools: unknown[] = [tool("read")],
) {
  const sessions = new Map<string, { server: Server; transport: Transport }>();
  const up = {
    tools,
    pageSize: Infinity,
    seen: [] as Seen[],
    calls: [] as { name: string; arguments?: unknown }[],
    run: (name: string, _context: ServerContext): object | Promise<object> => text(name),
    /** Answers in the server's place, if it returns a response. */
    intercept: (_seen: Seen): Response | undefined | Promise<Response | undefined> => undefined,
    count: (method: string) => up.seen.filter((one) => one.method === method).length,
    forget: () => sessions.clear(),
    async announce() {
      stateless.notify.toolsChanged();
      for (const { server } of sessions.values()) await server.sendToolListChanged();
    },
  };

  function createServer(): Server {
    const capabilities = { tools: { listChanged: true } };
    const server = new Server({ name: "up", version: "1.0.0" }, { capabilities });
    server.setRequestHandler("tools/list", ({ params }) => {
      const start = Number(params?.cursor ?? 0);
      const end = start + up.pageSize;
      const next = end < up.tools.length && { nextCursor: String(end) };
      return { tools: up.tools.slice(start, end) as never, ...next };
    });
    server.setRequestHandler("tools/call", async ({ params }, context) => {
      up.calls.push({ name: params.name, arguments: params.arguments });
      return (await up.run(params.name, context)) as never;
    });
    return server;
  }

  async function withSessions(request: Request): Promise<Response> {
    const id = request.headers.get("mcp-session-id");
    if (id)
      return (
        sessions.get(id)?.transport.handleRequest(request) ?? new Response(null, { status: 404 })
      );
    const server = createServer();
    const transport: Transport = new Transport({
      sessionIdGenerator: randomUUID,
      enableJsonResponse: generation === "json",
      onsessioninitialized: (made) => void sessions.set(made, { server, transport }),
    });
    await server.connect(transport);
    return transport.handleRequest(request);
  }

  const stateless = createMcpHandler(createServer, { legacy: "reject" });
  onTestFinished(() => stateless.close());
  const origin = await listen(async (request) => {
    const body = request.method === "POST" ? await request.clone().text() : "";
    const message = body.startsWith("{") ? JSON.parse(body) : {};
    const seen = { method: message.method ?? request.method, request, body: message };
    up.seen.push(seen);
    const answer = await up.intercept(seen);
    return (
      answer ?? (generation === "stateless" ? stateless.fetch(request) : withSessions(request))
    );
  });
  return Object.assign(up, { origin, originMap: { [new URL(URL_OF_UP).origin]: origin } });
}

/** A host with such a server installed as `up`, and its tools approved. */
export async function withUpstream(
  generation: Parameters<typeof startUpstream>[0],
  tools?: unknown[],
  options?: Parameters<typeof startHost>[0],
) {
  const up = await startUpstream(generation, tools);
  const world = await startHost({ originMap: up.originMap, ...options });
  await world.add({ id: "up", url: URL_OF_UP });
  return { ...world, up };
}

export const never = () => new Promise<never>(() => {});
