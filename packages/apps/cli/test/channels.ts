import { createHmac } from "node:crypto";
import { once } from "node:events";
import { createServer, request, type OutgoingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { onTestFinished, vi } from "vitest";
import { createMortise } from "./mortise.js";

const SECRET = "signing-5c1f09be";
const VALUES = { webhook_signing_secret: SECRET, webhook_receiver_token: "token-77d0a3c4" };

export const PATIENT = { timeout: 30_000, interval: 20 };

/** A home with the webhook channel, whose receiver answers with `statuses` and then with 204. */
export async function withChannel(...statuses: number[]) {
  const heard: Record<string, string>[] = [];
  const receiver = createServer((incoming, response) => {
    void text(incoming).then((body) => {
      heard.push(JSON.parse(body));
      response.writeHead(statuses.shift() ?? 204).end();
    });
  });
  await once(receiver.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void receiver.close());

  const mortise = createMortise();
  const { port } = receiver.address() as AddressInfo;
  vi.stubEnv("MORTISE_ORIGIN_MAP", `https://receiver.invalid=http://127.0.0.1:${port}`);
  await mortise.json(["install", "webhook", "--yes"]);
  await mortise.json(["configure", "webhook", "--stdin"], JSON.stringify(VALUES));
  const agent = mortise.write(
    "agent.mjs",
    'export default ({ user, messages }) => user + " said " + messages.at(-1).text;',
  );
  return { mortise, heard, agent };
}

/** Posts a signed message, and resolves to the status. `fetch` would not send another Host. */
export async function post(url: string, message: object, extra: OutgoingHttpHeaders = {}) {
  const body = JSON.stringify(message);
  const time = Math.floor(Date.now() / 1000);
  const signature = createHmac("sha256", SECRET).update(`${time}.${body}`).digest("hex");
  const headers = { "x-mortise-timestamp": time, "x-mortise-signature": signature, ...extra };
  const [response] = await once(request(url, { method: "POST", headers }).end(body), "response");
  await text(response);
  return response.statusCode;
}
