// A process that speaks MCP on the port that it is given.
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { answerMcp } from "./tools.js";

const surroundings = {
  facts: { workspaceRoot: process.env.INTENTIC_WORKSPACE },
  log: (text) => process.stdout.write(`${text}\n`),
  async askDaemon() {
    const response = await fetch(`${process.env.INTENTIC_DAEMON}/agents?page=1`);
    if (!response.ok) throw new Error((await response.json()).error);
  },
};

async function respond(incoming, outgoing) {
  const { method, url, headers } = incoming;
  const body = method === "POST" ? await buffer(incoming) : undefined;
  const request = new Request(`http://127.0.0.1${url}`, { method, headers, body });
  const response = (await answerMcp(request, surroundings)) ?? new Response(null, { status: 404 });
  outgoing.writeHead(response.status, [...response.headers].flat()).end(await response.text());
}

createServer((incoming, outgoing) => void respond(incoming, outgoing)).listen(
  Number(process.env.PORT),
  "127.0.0.1",
);
