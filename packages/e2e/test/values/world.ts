import { fileURLToPath } from "node:url";
import { createConsole } from "@mortise/console";
import { createGateway } from "@mortise/mcp";
import { mcpLoader, wrapServer } from "@mortise/mcp/upstream";
import { testHost } from "@mortise/testkit";
import { reply } from "./echo.js";

export const API = "https://api.shop.example";
const MCP = "https://mcp.shop.example";
const ECHO = fileURLToPath(new URL("echo.js", import.meta.url));
const user = "tester";

/** One tool, which puts `id` in the path, the query and a header, and all its input in the body. */
export const SHOP = `
schema_version = "mortise.extension.v1"
id = "shop"
name = "Shop"
version = "1.0.0"
description = "Orders."

[[tools]]
id = "shop.echo"
description = "Sends its input."
effects = ["network", "external_write"]
default_permission = "allow"
input.id = { type = "integer" }
input.amount = { type = "number", optional = true }
input.note = { type = "string", optional = true }
input.extra = { type = "object", optional = true }
http.method = "POST"
http.url = "${API}/orders/{id}"
http.query = { id = { "$input" = "id" } }
http.headers = { x-id = { "$input" = "id" } }
http.body = { id = { "$input" = "id" } }
`;

/** Calls a tool with arguments written as JSON text, and resolves to the text of the reply. */
type Caller = (tool: string, json: string) => Promise<string>;

/** A host with an `http` tool and three MCP servers that echo, and each way to call them. */
export async function startWorld() {
  const stage = await testHost({ origins: [API, MCP], loaders: [mcpLoader()] });
  const { host, vendor } = stage;
  const text = (bytes: Uint8Array) => Buffer.from(bytes).toString();
  const typed = (type: string, body: string) =>
    new Response(body, { headers: { "content-type": type } });
  vendor.route("POST /orders/{id}", ({ bytes }) => typed("application/json", text(bytes)));
  vendor.route("POST /mcp/{style}", ({ bytes, params }) => {
    const answer = reply(text(bytes));
    if (!answer) return new Response(null, { status: 202 });
    if (params.style === "json") return typed("application/json", answer);
    return typed("text/event-stream", `data: ${answer.replace(",", ",\r\ndata: ")}\r\n\r\n`);
  });
  for (const method of ["GET", "DELETE"]) {
    vendor.route(`${method} /mcp/{style}`, () => new Response(null, { status: 405 }));
  }

  const consent = () => true;
  const files = new Map([["manifest.toml", SHOP]]);
  await host.extensions.install({ files, from: "test" }, { consent });
  await host.tools.permit({ user, tool: "shop.echo", permission: "trust" });
  const servers = [
    {
      id: "local",
      command: process.execPath,
      args: [ECHO, "--stdio"],
      sandbox: { unconfined: true },
    },
    { id: "json", url: `${MCP}/mcp/json` },
    { id: "events", url: `${MCP}/mcp/events` },
  ];
  for (const server of servers) {
    await host.extensions.install(wrapServer(server).source, { consent });
    await host.extensions.refresh(server.id, { user });
    for (const { id } of await host.approvals.list())
      await host.approvals.approve(id, { by: user });
    await host.tools.permit({ user, tool: `${server.id}.echo`, permission: "trust" });
  }

  const gateway = createGateway(host);
  const { secret: token } = await host.tokens.create({ user });
  const post = (body: string, headers: Record<string, string> = {}) =>
    gateway.fetch(
      new Request("http://127.0.0.1/mcp", {
        method: "POST",
        body,
        headers: {
          authorization: `Bearer ${token}`,
          accept: "application/json, text/event-stream",
          "content-type": "application/json",
          ...headers,
        },
      }),
    );
  const opened = await post(INITIALIZE);
  await opened.text();
  const session = { "mcp-session-id": opened.headers.get("mcp-session-id")! };

  const web = createConsole(host, {});
  const { secret } = await host.admins.signIn((await host.admins.invite(user)).ticket);

  const callers: Record<string, Caller> = {
    "MCP with a session": async (tool, json) =>
      (await post(callMessage(tool, json), session)).text(),
    "MCP 2026-07-28": async (tool, json) => {
      const headers = {
        "mcp-protocol-version": "2026-07-28",
        "mcp-method": "tools/call",
        "mcp-name": toName(tool),
      };
      return (await post(callMessage(tool, json, ENVELOPE), headers)).text();
    },
    "the console": async (tool, json) => {
      const init = {
        method: "POST",
        headers: { authorization: `Bearer ${secret}` },
        body: `{"tool":"${tool}","input":${json}}`,
      };
      return (await web.fetch(new Request("http://127.0.0.1/api/tools.call", init))).text();
    },
  };
  return { ...stage, gateway, token, callers, close: () => gateway.close().then(stage.close) };
}

export const INITIALIZE =
  '{"jsonrpc":"2.0","id":0,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"test","version":"1"}}}';

const ENVELOPE = {
  "io.modelcontextprotocol/protocolVersion": "2026-07-28",
  "io.modelcontextprotocol/clientInfo": { name: "test", version: "1" },
  "io.modelcontextprotocol/clientCapabilities": {},
};

const toName = (tool: string) => tool.replace(".", "_");

let lastId = 0;

export function callMessage(tool: string, json: string, meta: object = {}): string {
  const params = `{"name":"${toName(tool)}","arguments":${json},"_meta":${JSON.stringify(meta)}}`;
  return `{"jsonrpc":"2.0","id":${++lastId},"method":"tools/call","params":${params}}`;
}
