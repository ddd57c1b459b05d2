import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer, request as httpRequest, type RequestListener } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { promisify } from "node:util";
import { getRequestListener } from "@hono/node-server";
import { createHost, type Host } from "@mortise/host";
import { createGateway } from "@mortise/mcp";
import { sqlite } from "@mortise/store/sqlite";
import { fixtureBundles, SPARE_TOOL } from "./fixture.js";

/** An MCP endpoint on loopback. The suite has no way to send a token, so the endpoint adds one. */
export interface Endpoint {
  readonly url: string;
  close(): Promise<void>;
}

const BIN = createRequire(import.meta.url).resolve("@mortise/cli/bin/mortise.js");
const user = "owner";
const ignore = (): void => {};

/** The real gateway on a real host, with the tools that the suite calls by name, one perhaps allowed. */
export async function serveFixture(home: string, allowed?: string): Promise<Endpoint> {
  let hidden = false;
  const changeList = (): Promise<void> => {
    hidden = !hidden;
    return host.tools.permit({ user, tool: SPARE_TOOL, permission: hidden ? "deny" : "allow" });
  };
  const host: Host = await createHost({
    store: sqlite(home),
    extensions: fixtureBundles(changeList),
    logger: { debug: ignore, info: ignore, warn: ignore, error: ignore },
  });
  if (allowed) await host.tools.permit({ user, tool: allowed, permission: "allow" });
  const gateway = createGateway(host);
  const { secret } = await host.tokens.create({ user });
  const listener = getRequestListener((request) => {
    request.headers.set("authorization", `Bearer ${secret}`);
    return gateway.fetch(request);
  });
  return listen(
    (incoming, outgoing) => void listener(incoming, outgoing),
    () => gateway.close().then(() => host.close()),
  );
}

/** `mortise serve`, behind a relay that leaves Host and Origin as they came. */
export async function serveCommand(home: string): Promise<Endpoint> {
  const command = (...words: string[]): string[] => [BIN, ...words, "--home", home, "--json"];
  const created = await promisify(execFile)(process.execPath, command("token", "create"));
  const { token } = JSON.parse(created.stdout) as { token: string };
  const child = spawn(process.execPath, command("serve", "--port", "0"), {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const [started] = (await Promise.race([once(child.stdout, "data"), exited])) as [unknown];
  if (!Buffer.isBuffer(started)) throw new Error("mortise serve did not start.");
  const { mcp } = JSON.parse(started.toString()) as { mcp: string };

  return listen(
    (incoming, outgoing) => {
      const headers = { ...incoming.headers, authorization: `Bearer ${token}` };
      const relayed = httpRequest(mcp, { method: incoming.method, headers }, (reply) =>
        reply.pipe(outgoing.writeHead(reply.statusCode ?? 502, reply.headers)),
      );
      incoming.pipe(relayed.on("error", () => outgoing.destroy()));
    },
    () => {
      child.kill();
      return exited;
    },
  );
}

async function listen(listener: RequestListener, stop: () => Promise<unknown>): Promise<Endpoint> {
  const server = createServer(listener);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`,
    async close() {
      server.closeAllConnections();
      server.close();
      await stop();
    },
  };
}
