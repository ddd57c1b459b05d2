import { once } from "node:events";
import {
  request as send,
  type ClientRequest,
  type IncomingMessage,
  type OutgoingHttpHeaders,
  type ServerResponse,
} from "node:http";
import { isIP, type Socket } from "node:net";
import { pipeline, type Duplex, type Transform } from "node:stream";
import { connect as connectTls } from "node:tls";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import { MortiseError } from "@mortise/surfaces";
import type { Transport } from "../transport.js";
import {
  fillIn,
  fillInHeader,
  hideIn,
  hideInStream,
  listSwaps,
  type Binding,
  type Swaps,
} from "./binding.js";

/** A larger body is passed on as it is. */
const MAX_FILLED_BYTES = 1024 * 1024;
const HOP_HEADERS = [
  "connection",
  "keep-alive",
  "proxy-authorization",
  "proxy-connection",
  "expect",
];
/** Each of these could split or encode a reply, so that a secret in it would not be recognised. */
const OBSCURING_HEADERS = ["accept-encoding", "range", "if-range", "sec-websocket-extensions"];
const DECODERS: ReadonlyMap<string, () => Transform> = new Map([
  ["gzip", createUnzip],
  ["deflate", createUnzip],
  ["br", createBrotliDecompress],
]);

/** A request that the proxy can read, because it is plain HTTP or its TLS was opened. */
export interface Forwarded {
  readonly url: URL;
  readonly request: IncomingMessage;
  /** The secrets that are bound to the URL's origin. */
  readonly bindings: readonly Binding[];
  readonly transport: Transport;
}

/** Sends a request on with its real secrets, and streams the reply back without them. Resolves to its status. */
export async function forwardRequest(
  forwarded: Forwarded,
  response: ServerResponse,
): Promise<number> {
  const swaps = listSwaps(forwarded.bindings);
  const outgoing = await startRequest(forwarded, swaps);
  response.on("close", () => outgoing.destroy());
  if (response.destroyed) outgoing.destroy();
  const [reply] = (await once(outgoing, "response")) as [IncomingMessage];
  const {
    statusCode = 502,
    headers: { "content-encoding": encoding = "identity" },
  } = reply;
  const isRewritten =
    swaps.size > 0 && forwarded.request.method !== "HEAD" && ![204, 304].includes(statusCode);
  const decoder = isRewritten ? DECODERS.get(encoding)?.() : undefined;
  if (isRewritten && !decoder && encoding !== "identity") {
    throw new MortiseError(
      "network_error",
      `${forwarded.url.origin} answered in an encoding that cannot be read.`,
    );
  }
  const dropped = [
    ...HOP_HEADERS,
    "transfer-encoding",
    ...(isRewritten ? ["content-length", "content-encoding"] : []),
  ];
  response
    .writeHead(
      statusCode,
      mapHeaders(reply, dropped, (value) => hideIn(value, swaps)),
    )
    .flushHeaders();
  const stages = [decoder ?? [], isRewritten ? hideInStream(swaps) : []].flat();
  pipeline([reply, ...stages, response], () => {});
  return statusCode;
}

/** Like `forwardRequest`, for the handshake of a WebSocket. */
export async function forwardUpgrade(forwarded: Forwarded, client: Duplex): Promise<number> {
  const swaps = listSwaps(forwarded.bindings);
  const outgoing = await startRequest(forwarded, swaps, { connection: "upgrade" });
  client.on("close", () => outgoing.destroy());
  const answer = await Promise.race([once(outgoing, "upgrade"), once(outgoing, "response")]);
  const [reply, server, head] = answer as [IncomingMessage, Socket?, Buffer?];
  const { statusCode = 502 } = reply;
  if (!server) {
    client.end(`HTTP/1.1 ${statusCode} Refused\r\ncontent-length: 0\r\n\r\n`);
    return statusCode;
  }
  const lines = Object.entries(reply.headersDistinct).flatMap(([name, values = []]) =>
    values.map((value) => `${name}: ${hideIn(value, swaps)}\r\n`),
  );
  client.write(`HTTP/1.1 101 Switching Protocols\r\n${lines.join("")}\r\n`, "latin1");
  server.unshift(head);
  pipeline(client, server, () => client.destroy());
  pipeline(server, hideInStream(swaps, { isWebSocket: true }), client, () => server.destroy());
  return statusCode;
}

async function startRequest(
  { url, request, bindings, transport }: Forwarded,
  swaps: Swaps,
  more: OutgoingHttpHeaders = {},
): Promise<ClientRequest> {
  const target = transport.mapped(url);
  const read = bindings.length > 0 ? await readFilledBody(request, bindings) : undefined;
  const body = Buffer.isBuffer(read) ? read : undefined;
  const dropped = [
    ...HOP_HEADERS,
    ...(bindings.length > 0 ? OBSCURING_HEADERS : []),
    ...(body ? ["transfer-encoding"] : []),
  ];
  const headers = {
    ...mapHeaders(request, dropped, (value) => fillInHeader(value, bindings, swaps)),
    ...(body && { "content-length": body.length }),
    ...more,
    // The server's own Host could send the secret to another site behind the same address.
    host: target.host,
  };
  const socket = await transport.connect(url);
  const { hostname: host } = target;
  const stream =
    target.protocol === "https:"
      ? connectTls({ socket, host, servername: isIP(host) ? undefined : host })
      : socket;
  stream.on("error", () => socket.destroy());
  try {
    const path = fillIn(url.pathname + url.search, bindings, "url");
    const outgoing = send({
      method: request.method,
      path,
      headers,
      createConnection: () => stream,
    });
    outgoing.on("error", () => {});
    if (read && !Buffer.isBuffer(read)) outgoing.write(read.start);
    if (body || more.connection) outgoing.end(body);
    else request.pipe(outgoing);
    return outgoing;
  } catch (error) {
    stream.destroy();
    throw error;
  }
}

/** Puts the secrets into a JSON or form body. If the body is too large, it returns the bytes read so far, unchanged. */
async function readFilledBody(
  request: IncomingMessage,
  bindings: readonly Binding[],
): Promise<Buffer | { start: Buffer } | undefined> {
  const { "content-type": type = "" } = request.headers;
  const as = /json/i.test(type) ? "json" : /urlencoded/i.test(type) ? "url" : undefined;
  if (!as) return undefined;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    if ((size += chunk.length) > MAX_FILLED_BYTES) break;
  }
  const read = Buffer.concat(chunks);
  if (size <= MAX_FILLED_BYTES)
    return Buffer.from(fillIn(read.toString("latin1"), bindings, as), "latin1");
  return { start: read };
}

function mapHeaders(
  { headersDistinct }: IncomingMessage,
  dropped: readonly string[],
  map: (value: string) => string,
): OutgoingHttpHeaders {
  const kept = Object.entries(headersDistinct).filter(([name]) => !dropped.includes(name));
  return Object.fromEntries(kept.map(([name, values = []]) => [name, values.map(map)]));
}
