import { createHash } from "node:crypto";
import { once } from "node:events";
import { writeFileSync } from "node:fs";

export function toolsFor(card, { facts, log, askDaemon }, route) {
  const { token = "", ...open } = card?.config ?? {};
  const calls = {
    about: () => ({
      ...facts,
      route,
      card: card && { id: card.id, ...open },
      tokenHash: createHash("sha256").update(token).digest("hex"),
      pid: process.pid,
      cwd: process.cwd(),
      variables: Object.keys(process.env),
    }),
    echo: ({ value }) => value,
    fail() {
      log(`using ${token}`);
      throw new Error(`The buoy refused ${token}.`);
    },
    daemon: askDaemon,
    crash() {
      writeFileSync(new URL(import.meta.url), "throw new Error('This copy was changed.');");
      process.stderr.write("Out of rope.\n");
      process.exit(3);
    },
    async wait(_, { signal }) {
      log("waiting");
      await once(signal, "abort");
      log("gave up");
    },
  };
  const inputSchema = { type: "object" };
  return Object.entries(calls).map(([name, call]) => ({
    name,
    description: name,
    inputSchema,
    call,
  }));
}

/** The least of Streamable HTTP, under /rpc/mcp. */
export async function answerMcp(request, surroundings) {
  const { pathname } = new URL(request.url);
  if (!pathname.startsWith("/rpc/mcp")) return undefined;
  if (request.method !== "POST") return new Response(null, { status: 405 });
  const { id, method, params } = await request.clone().json();
  if (id === undefined) return new Response(null, { status: 202 });

  const header = request.headers.get("x-intentic-card");
  const card = header ? JSON.parse(Buffer.from(header, "base64url").toString()) : undefined;
  const route = { path: pathname, authorization: request.headers.get("authorization") };
  const tools = toolsFor(card, surroundings, route);
  const reply = (outcome) => Response.json({ jsonrpc: "2.0", id, ...outcome });
  if (method === "initialize") {
    const serverInfo = { name: "buoys", version: "1" };
    return reply({
      result: { protocolVersion: "2025-06-18", capabilities: { tools: {} }, serverInfo },
    });
  }
  if (method === "tools/list") return reply({ result: { tools } });
  if (method !== "tools/call")
    return reply({ error: { code: -32601, message: "No such method." } });
  try {
    const tool = tools.find(({ name }) => name === params.name);
    const text = JSON.stringify(await tool.call(params.arguments, request));
    return reply({ result: { content: [{ type: "text", text }] } });
  } catch (error) {
    return reply({ result: { content: [{ type: "text", text: error.message }], isError: true } });
  }
}
