import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export interface Seen {
  method: string;
  url: URL;
  headers: Headers;
  body: string;
}

export type Answer = (request: Seen) => Response | Promise<Response>;

/** A real HTTP server on loopback that keeps each request. Assign `answer` to change its mind. */
export async function startServer(answer: Answer = () => Response.json({ ok: true })) {
  const state = { answer, seen: [] as Seen[], origin: "" };
  const server = createServer((incoming, outgoing) => {
    const respond = async () => {
      const request = {
        method: incoming.method!,
        url: new URL(`${state.origin}${incoming.url}`),
        headers: new Headers(incoming.headers as Record<string, string>),
        body: (await buffer(incoming)).toString(),
      };
      state.seen.push(request);
      const response = await state.answer(request);
      outgoing.writeHead(response.status, [...response.headers].flat());
      for await (const chunk of response.body ?? []) outgoing.write(chunk);
      outgoing.end();
    };
    // An answer that throws stands for a dropped connection.
    respond().catch(() => outgoing.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  state.origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return state;
}
