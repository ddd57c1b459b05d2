import { spawn } from "node:child_process";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { cpSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";
import { constants } from "node:os";
import type { OwnNetwork, RelaySettings } from "./relay-settings.js";

// The first program inside a sandbox. It leads every connection to the host's proxy, and then starts
// the server. It decides nothing: a server that goes around it finds only the same proxy.
//
// Many clients ignore HTTPS_PROXY, Node's among them. For those, the relay's name server gives each
// name a loopback address, and the address that a client connects to tells which name it meant.
//
// Only this one file is mounted, so it can import nothing but Node's own modules.

const MAX_NAMES = 65_000;
const HEADER_BYTES = 12;
const TYPE_A = 1;

const settings = JSON.parse(process.env.RELAY ?? "") as RelaySettings;
const addresses = new Map<string, string>();
const names = new Map<string, string>();

function findAddress(name: string): string | undefined {
  if (!addresses.has(name) && addresses.size < MAX_NAMES) {
    const address = `127.77.${addresses.size >> 8}.${addresses.size & 255}`;
    addresses.set(name, address);
    names.set(address, name);
  }
  return addresses.get(name);
}

/** Answers a DNS query (RFC 1035) for an IPv4 address. Any other query gets an empty answer. */
function answerQuery(query: Buffer): Buffer {
  const labels: string[] = [];
  let at = HEADER_BYTES;
  for (let length; (length = query.readUInt8(at++)) > 0; at += length) {
    labels.push(query.toString("latin1", at, at + length));
  }
  const address = query.readUInt16BE(at) === TYPE_A && findAddress(labels.join(".").toLowerCase());
  const header = [...query.subarray(0, 2), 0x81, 0x80, 0, 1, 0, address ? 1 : 0, 0, 0, 0, 0];
  // The record points at the question's name, and is valid for 60 seconds.
  const record = address
    ? [0xc0, HEADER_BYTES, 0, TYPE_A, 0, 1, 0, 0, 0, 60, 0, 4, ...address.split(".").map(Number)]
    : [];
  return Buffer.from([...header, ...query.subarray(HEADER_BYTES, at + 4), ...record]);
}

function openSocket(client: Socket, path: string): Socket {
  const host = connect({ path, allowHalfOpen: true });
  client.on("error", () => host.destroy());
  return host.on("error", () => client.destroy());
}

/** Asks the proxy for a tunnel on behalf of a client that does not know of it. */
function tunnel(client: Socket, { sockets, forwards }: OwnNetwork): void {
  const { localAddress = "", localPort } = client;
  const local = ["localhost", localAddress].find((host) =>
    forwards.includes(`${host}:${localPort}`),
  );
  const proxy = openSocket(client, `${sockets}/proxy`);
  proxy.write(
    `CONNECT ${names.get(localAddress) ?? local ?? localAddress}:${localPort} HTTP/1.1\r\nhost: proxy\r\n\r\n`,
  );
  proxy.once("data", (reply: Buffer) => {
    if (!reply.toString("latin1").startsWith("HTTP/1.1 200")) {
      proxy.destroy();
      return void client.resetAndDestroy();
    }
    client.write(reply.subarray(reply.indexOf("\r\n\r\n") + 4));
    client.pipe(proxy).pipe(client);
  });
}

async function listen(
  port: number,
  host: string,
  onConnection: (client: Socket) => void,
): Promise<number> {
  const server = createServer({ allowHalfOpen: true, noDelay: true }, onConnection).listen(
    port,
    host,
  );
  await once(server, "listening");
  return (server.address() as AddressInfo).port;
}

/** Keeps one connection open to the host, on which it can ask for a port inside the sandbox. */
function offerConnection(sockets: string): void {
  const host = connect({ path: `${sockets}/offers`, allowHalfOpen: true }).on("error", () => {});
  host.once("data", (port: Buffer) => {
    offerConnection(sockets);
    const local = connect(Number(port.toString()), "127.0.0.1", () => {
      host.write("y");
      host.pipe(local).pipe(host);
    });
    local.on("error", () => host.destroy());
    host.on("close", () => local.destroy());
  });
}

/** Resolves to the port on which the proxy is offered. */
async function startNetwork(network: OwnNetwork): Promise<number> {
  const { sockets, forwards, services } = network;
  const dns = createSocket("udp4", (query, { port, address }) => {
    try {
      dns.send(answerQuery(query), port, address, () => {});
    } catch {
      // A malformed query gets no answer.
    }
  });
  const passTo =
    (name: string | number) =>
    (client: Socket): void =>
      void client.pipe(openSocket(client, `${sockets}/${name}`)).pipe(client);
  const ports = new Set([443, 80, ...forwards.map((grant) => Number(grant.split(":")[1]))]);
  await Promise.all([
    once(dns.bind(53, "127.0.0.1"), "listening"),
    ...[...ports].map((port) => listen(port, "0.0.0.0", (client) => tunnel(client, network))),
    ...(services ?? []).map((port) => listen(port, "127.0.0.1", passTo(port))),
  ]);
  if (services) offerConnection(sockets);
  return listen(0, "127.0.0.1", passTo("proxy"));
}

const { network, copy } = settings;
// This is done inside the sandbox, because the server may have left links in its copy.
if (copy) {
  const { from, to, marker } = copy;
  cpSync(from, to, { recursive: true, verbatimSymlinks: true });
  for (const name of readdirSync(to).filter((one) => one.startsWith(".mortise-"))) {
    rmSync(`${to}/${name}`, { force: true });
  }
  writeFileSync(`${to}/${marker}`, "");
}
const proxyPort = "proxyPort" in network ? network.proxyPort : await startNetwork(network);
const [proxy, direct] = [`http://127.0.0.1:${proxyPort}`, "localhost,127.0.0.1,::1"];
const proxyEnv = {
  HTTPS_PROXY: proxy,
  https_proxy: proxy,
  HTTP_PROXY: proxy,
  http_proxy: proxy,
  NO_PROXY: direct,
  no_proxy: direct,
  ...("proxyPort" in network && { NODE_USE_ENV_PROXY: "1" }),
};
// The server gets the relay's own pipes, so no message passes through the relay.
spawn(settings.command, settings.args, { env: { ...settings.env, ...proxyEnv }, stdio: "inherit" })
  .on("error", ({ code, message }: NodeJS.ErrnoException) => {
    process.stderr.write(`${message}\n`);
    process.exit(code === "ENOENT" ? 127 : 126);
  })
  .on("exit", (code, signal) =>
    process.exit(code ?? 128 + (signal ? constants.signals[signal] : 0)),
  );
