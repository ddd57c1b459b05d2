import { createServer, type IncomingMessage } from "node:http";
import { pipeline, type Duplex } from "node:stream";
import { TLSSocket } from "node:tls";
import { MortiseError } from "@mortise/surfaces";
import { getPort } from "../connect.js";
import type { RequestRecord } from "../egress.js";
import { explainFailure } from "../failures.js";
import { matchesHost } from "../policy.js";
import type { Transport } from "../transport.js";
import type { Binding } from "./binding.js";
import { forwardRequest, forwardUpgrade, type Forwarded } from "./forward.js";

const MAX_CONNECTIONS = 256;
const ESTABLISHED = "HTTP/1.1 200 Connection Established\r\n\r\n";

/** An HTTP proxy for one confined process. It is that process's only way to the network. */
export interface ServerProxy {
  /** The authority that the process must trust, in PEM. Undefined if no TLS is opened. */
  readonly certificate: string | undefined;
  /** Serves one connection from the process. */
  accept(socket: Duplex): void;
  /** Ends every connection. */
  close(): void;
}

export interface ProxyOptions {
  /** The hosts that may be reached, as `[mcp.sandbox]` lists them. */
  readonly network: readonly string[];
  readonly bindings: readonly Binding[];
  readonly transport: Transport;
  /** `failure` says why a request got no reply. */
  readonly onRequest: (record: RequestRecord, failure?: string) => void;
}

export async function createProxy(options: ProxyOptions): Promise<ServerProxy> {
  const { network, bindings, transport, onRequest } = options;
  const isGranted = (url: URL): boolean => network.some((grant) => covers(grant, url));
  // A mapped origin's stand-in has no certificate for the real name, so its TLS is opened too.
  const opened = [...bindings.map(({ origin }) => origin), ...transport.listMappedOrigins()].filter(
    (origin) => origin.startsWith("https:") && isGranted(new URL(origin)),
  );
  const authority =
    opened.length > 0 ? await (await import("./authority.js")).getAuthority() : undefined;
  const sockets = new Set<Duplex>();
  /** The origin that each opened connection was made for. Its requests cannot name another. */
  const origins = new WeakMap<Duplex, string>();
  const server = createServer({ requestTimeout: 0, maxHeaderSize: 65_536 });

  /** Does `work` if the URL is granted, and records the outcome. `work` resolves to a status to record. */
  async function attempt(
    { method = "GET" }: IncomingMessage,
    url: URL | undefined,
    work: (url: URL) => Promise<number | undefined>,
    refuse: (status: number, message: string) => void,
  ): Promise<void> {
    if (!url) return refuse(400, "This is a proxy. Send CONNECT, or a whole URL.");
    const record = { method, origin: url.origin, path: method === "CONNECT" ? "" : url.pathname };
    try {
      if (!isGranted(url))
        throw new MortiseError("egress_denied", `The sandbox may not reach ${url.host}.`);
      const result = await work(url);
      if (result !== undefined) onRequest({ ...record, result });
    } catch (cause) {
      const { code, message } = explainFailure(cause, url.origin);
      onRequest({ ...record, result: code }, message);
      refuse(code.endsWith("_denied") ? 403 : 502, message);
    }
  }

  function toForwarded(request: IncomingMessage, url: URL): Forwarded {
    return {
      request,
      url,
      transport,
      bindings: bindings.filter(({ origin }) => origin === url.origin),
    };
  }

  function readUrl({ url = "", socket }: IncomingMessage): URL | undefined {
    const origin = origins.get(socket);
    const whole = origin === undefined ? url : url.startsWith("/") ? origin + url : "";
    return /^https?:\/\//i.test(whole) && URL.canParse(whole) ? new URL(whole) : undefined;
  }

  async function tunnel(url: URL, client: Duplex): Promise<number | undefined> {
    if (authority && opened.includes(url.origin)) {
      const secureContext = await authority.issue(url.hostname);
      client.write(ESTABLISHED);
      const secure = new TLSSocket(client, {
        isServer: true,
        secureContext,
        ALPNProtocols: ["http/1.1"],
      });
      origins.set(secure, url.origin);
      server.emit("connection", secure);
      return undefined;
    }
    // A tunnel shows no scheme, so the operator may have listed its address under either.
    const plain = new URL(`http://${url.hostname}:${getPort(url)}`);
    const remote = await transport.connect(transport.trusts(plain) ? plain : url);
    client.write(ESTABLISHED);
    pipeline(client, remote, (error) => error && client.destroy());
    pipeline(remote, client, (error) => error && remote.destroy());
    client.on("close", () => remote.destroy());
    return 200;
  }

  server.on("request", (request, response) => {
    const refuse = (status: number, message: string): void => {
      if (response.headersSent) response.destroy();
      else response.writeHead(status, { connection: "close" }).end(message);
    };
    void attempt(
      request,
      readUrl(request),
      (url) => forwardRequest(toForwarded(request, url), response),
      refuse,
    );
  });
  server.on("upgrade", (request: IncomingMessage, client: Duplex, head: Buffer) => {
    client.on("error", () => {}).unshift(head);
    if (request.headers.upgrade?.toLowerCase() !== "websocket") {
      // An offer of another protocol, such as h2c, is declined by reading the request again without it.
      client.unshift(formatWithoutUpgrade(request), "latin1");
      return void server.emit("connection", client);
    }
    void attempt(
      request,
      readUrl(request),
      (url) => forwardUpgrade(toForwarded(request, url), client),
      refuseOn(client),
    );
  });
  server.on("connect", (request: IncomingMessage, client: Duplex, head: Buffer) => {
    client.on("error", () => {}).unshift(head);
    void attempt(
      request,
      readAuthority(request.url),
      (url) => tunnel(url, client),
      refuseOn(client),
    );
  });

  return {
    certificate: authority?.certificate,
    accept(socket) {
      if (sockets.size >= MAX_CONNECTIONS) return void socket.destroy();
      sockets.add(socket.on("close", () => sockets.delete(socket)));
      server.emit("connection", socket);
    },
    close: () => sockets.forEach((socket) => socket.destroy()),
  };
}

function covers(grant: string, url: URL): boolean {
  const [pattern = "", port] = grant.split(":");
  const ports = port === undefined ? [443, 80] : [Number(port)];
  return grant === "*" || (matchesHost(pattern, url.hostname) && ports.includes(getPort(url)));
}

function readAuthority(authority = ""): URL | undefined {
  const url = `${authority.endsWith(":80") ? "http" : "https"}://${authority}`;
  return /^[\w.:[\]-]+:\d+$/.test(authority) && URL.canParse(url) ? new URL(url) : undefined;
}

function refuseOn(client: Duplex): (status: number, message: string) => void {
  return (status, message) =>
    void client
      .resume()
      .end(
        `HTTP/1.1 ${status} Refused\r\ncontent-length: ${Buffer.byteLength(message)}\r\n\r\n${message}`,
      );
}

function formatWithoutUpgrade({ method, url, headersDistinct }: IncomingMessage): string {
  const lines = Object.entries(headersDistinct)
    .filter(([name]) => !["upgrade", "connection", "http2-settings"].includes(name))
    .flatMap(([name, values = []]) => values.map((value) => `${name}: ${value}\r\n`));
  return `${method} ${url} HTTP/1.1\r\n${lines.join("")}\r\n`;
}
