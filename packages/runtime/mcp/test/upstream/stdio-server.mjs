// A local MCP server. "stateless" is the SDK's, in the newer generation only. Any other is a strict
// one of the older generation, which exits if it is not greeted first.
import { spawn } from "node:child_process";
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";

const [kind, ...args] = process.argv.slice(2);
const { STARTS, WORDING, STUBBORN } = process.env;
if (STARTS) appendFileSync(STARTS, `${process.pid}\n`);
if (STUBBORN) {
  process.on("SIGTERM", () => {});
  setInterval(() => {}, 1000);
}
const send = (message) =>
  process.stdout.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
const value = (structuredContent) => ({ content: [], structuredContent });

const tools = {
  about: () => value({ pid: process.pid, env: process.env, args, cwd: process.cwd() }),
  crash() {
    process.stderr.write(`out of cheese ${process.env.API_TOKEN ?? ""}\n`);
    process.exit(3);
  },
  fork: () =>
    new Promise((resolve) => {
      const code = `${STUBBORN ? 'process.on("SIGTERM", () => {});' : ""} console.log(); setTimeout(() => {}, 120_000)`;
      const child = spawn(process.execPath, ["-e", code], { stdio: ["ignore", "pipe", "ignore"] });
      child.stdout.once("data", () => resolve(value({ pids: [process.pid, child.pid] })));
    }),
  huge: () => ({ content: [{ type: "text", text: "x".repeat(33 * 1024 * 1024) }] }),
  async count({ notify, token }) {
    for (const progress of [1, 2]) await notify({ progressToken: token, progress, total: 2 });
    return value({ counted: "ünï✓" });
  },
  wait({ signal }) {
    process.stderr.write("waiting\n");
    signal.addEventListener("abort", () => process.stderr.write("gave up\n"));
    return new Promise(() => {});
  },
  grow({ announce }) {
    tools.grown = () => value({});
    announce();
    return value({});
  },
};

const list = () => ({
  tools: Object.keys(tools).map((name) => ({
    name,
    description: WORDING && existsSync(WORDING) ? readFileSync(WORDING, "utf8") : name,
    inputSchema: { type: "object" },
    annotations: { readOnlyHint: true },
  })),
});

if (kind === "stateless") {
  const { Server } = await import("@modelcontextprotocol/server");
  const { serveStdio } = await import("@modelcontextprotocol/server/stdio");
  const create = () => {
    const capabilities = { tools: { listChanged: true } };
    const server = new Server({ name: "local", version: "1.0.0" }, { capabilities });
    server.setRequestHandler("tools/list", list);
    server.setRequestHandler("tools/call", ({ params }, { mcpReq }) =>
      tools[params.name]({
        signal: mcpReq.signal,
        token: mcpReq._meta?.progressToken,
        notify: (report) => mcpReq.notify({ method: "notifications/progress", params: report }),
        announce: () => void server.sendToolListChanged(),
      }),
    );
    return server;
  };
  serveStdio(create, { legacy: "reject" });
} else {
  process.stdout.write("\uFEFFStarting up...\r\n[1]\n");
  const calls = new Map();
  let isGreeted = false;
  const answer = async ({ id, method, params }) => {
    if (method === "initialize") {
      isGreeted = true;
      const serverInfo = { name: "local", version: "1.0.0" };
      send({
        id,
        result: { protocolVersion: "2024-11-05", capabilities: { tools: {} }, serverInfo },
      });
    } else if (!isGreeted) process.exit(1);
    else if (method === "tools/list") send({ id, result: list() });
    else if (method === "notifications/cancelled") calls.get(params.requestId).abort();
    else if (method === "tools/call") {
      calls.set(id, new AbortController());
      const result = await tools[params.name]({
        signal: calls.get(id).signal,
        token: params._meta?.progressToken,
        notify: (report) => send({ method: "notifications/progress", params: report }),
        announce: () => send({ method: "notifications/tools/list_changed" }),
      });
      send({ id, result });
    }
  };
  createInterface({ input: process.stdin }).on("line", (line) => void answer(JSON.parse(line)));
}
