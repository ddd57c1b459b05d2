import { request, type IncomingMessage } from "node:http";
import type { Socket } from "node:net";
import { Readable } from "node:stream";
import { MortiseError } from "@mortise/surfaces";

// Higher than the host's limits on results and tool lists, so that those are reported first.
const MAX_REPLY_BYTES = 32 * 1024 * 1024;
const BODILESS = new Set([204, 205, 304]);

/**
 * Sends a request to a loopback port. It carries a card's secrets, so unlike the global `fetch`,
 * this follows no redirects and uses no proxy.
 */
export async function fetchLoopback(
  connect: () => Promise<Socket>,
  input: string | URL | Request,
  init?: RequestInit,
): Promise<Response> {
  const outgoing = new Request(input, { ...init, signal: null });
  const { host, pathname, search } = new URL(outgoing.url);
  const body = Buffer.from(await outgoing.arrayBuffer());
  const socket = await connect();
  const incoming = await new Promise<IncomingMessage>((resolve, reject) => {
    const { method } = outgoing;
    // Use the caller's signal. A Request's copy stops working once the Request is garbage
    // collected.
    const signal = init?.signal ?? undefined;
    const headers = { ...Object.fromEntries(outgoing.headers), host };
    const target = { path: `${pathname}${search}`, createConnection: (): Socket => socket };
    request({ ...target, method, headers, signal }, resolve)
      .on("error", reject)
      .end(body);
  });
  const { statusCode: status = 502, headersDistinct } = incoming;
  const headers = Object.entries(headersDistinct).flatMap(([name, values = []]) =>
    values.map((value) => [name, value]),
  );
  if (!BODILESS.has(status)) return new Response(bounded(incoming), { status, headers });
  incoming.resume();
  return new Response(null, { status, headers });
}

function bounded(incoming: IncomingMessage): ReadableStream<Uint8Array> {
  let size = 0;
  const counting = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > MAX_REPLY_BYTES) {
        throw new MortiseError("response_too_large", "The extension's reply is over 32 MiB.");
      }
      stream.enqueue(chunk);
    },
  });
  return Readable.toWeb(incoming).pipeThrough(counting);
}
