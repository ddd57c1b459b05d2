import { describe, expect, it } from "vitest";
import type { ChannelPorts, OutboundPart } from "@mortise/adapters";
import { webhook } from "./index.js";

const MESSAGE = { id: "m1", sender: "ada", text: "Hello" };

function bound(config: Record<string, string> = {}) {
  const { manifest, entrypoint } = webhook;
  const channel = entrypoint?.bind({ installation: "one", manifest, config }).channel;
  const requests: Request[] = [];
  const ports: ChannelPorts = {
    async fetch(input, init) {
      requests.push(new Request(input, init));
      return new Response(null, { status: 204 });
    },
    log() {},
    signal: new AbortController().signal,
  };
  return {
    requests,
    async receive(json: unknown) {
      const body = json instanceof Uint8Array ? json : Buffer.from(JSON.stringify(json));
      const arrival = await channel?.ingress?.receive({ body, headers: new Headers() }, ports);
      return arrival?.kind === "messages" ? arrival.messages[0] : undefined;
    },
    deliver(...parts: OutboundPart[]) {
      const envelope = { id: "e", conversation: { id: "ada" }, parts, skip: 0, enrollments: [] };
      return channel?.delivery?.deliver(envelope, ports);
    },
  };
}

describe("a message", () => {
  it("is a direct chat with its sender, unless it names a conversation", async () => {
    expect(await bound().receive({ ...MESSAGE, conversation: null })).toEqual({
      eventId: "m1",
      actor: { kind: "user", id: "ada" },
      conversation: { id: "ada", replyTo: "m1" },
      text: "Hello",
      trigger: "direct_chat",
    });
  });

  it("may be in a group, and have integers for ids", async () => {
    const given = { id: 0, sender: 7, name: "Ada", conversation: 0, group: true, text: "Hi" };
    expect(await bound().receive(given)).toMatchObject({
      eventId: "0",
      actor: { id: "7", displayName: "Ada" },
      conversation: { id: "0" },
      trigger: "mention",
    });
  });

  it.each([
    [Buffer.from("id=m1"), /not JSON/],
    [Buffer.from('{"id":"m1","sender":"ada","text":"é"}', "latin1"), /UTF-8/],
    [[MESSAGE], /^The body: /],
    [{ ...MESSAGE, id: undefined }, /^id: /],
    [{ ...MESSAGE, id: 2 ** 60 }, /^id: /],
    [{ ...MESSAGE, sender: "" }, /^sender: /],
    [{ ...MESSAGE, text: " " }, /^text: /],
    [{ ...MESSAGE, gruop: true }, /gruop/],
    [{ ...MESSAGE, group: true }, /^conversation: /],
    [{ ...MESSAGE, files: [{ name: "a", type: "text/plain", data: "%" }] }, /^files\.0\.data: /],
  ])("is refused with the field that is wrong: %#", async (body, message) => {
    const refusal = { code: "channel.parse", message: expect.stringMatching(message) };
    await expect(bound().receive(body)).rejects.toMatchObject(refusal);
  });
});

describe("what the receiver is sent", () => {
  it("carries any bytes in the form that a message does", async () => {
    const channel = bound();
    const bytes = Uint8Array.from({ length: 300_001 }, (_, index) => index % 256);
    const file = { id: "f", filename: "a.bin", mimeType: "a/b", size: bytes.length, bytes };
    await channel.deliver({ kind: "file", file });
    const { files } = JSON.parse((await channel.requests[0]?.text()) ?? "");

    const [back] = (await channel.receive({ ...MESSAGE, text: "", files }))?.attachments ?? [];
    expect(back).toMatchObject({ filename: "a.bin", mimeType: "a/b" });
    expect(Buffer.from(bytes).equals((await back?.download()) ?? Buffer.of())).toBe(true);
  });

  it("has an id for each part, which a second attempt repeats", async () => {
    const channel = bound();
    const part = { kind: "text", text: "Again" } as const;
    await channel.deliver(part, part);
    await channel.deliver(part, part);
    const ids = channel.requests.map(({ headers }) => headers.get("idempotency-key"));
    expect(ids).toEqual(["e-0", "e-1", "e-0", "e-1"]);
  });

  it.each([
    ["hooks/in?team=1", "/hooks/in?team=1"],
    ["/hooks/in", "/hooks/in"],
    ["//other.example/in", "/other.example/in"],
  ])("goes to the path %s, and never to another host", async (path, expected) => {
    const channel = bound({ webhook_receiver_path: path });
    await channel.deliver({ kind: "text", text: "Hello" });
    expect(channel.requests[0]?.url).toBe(`https://receiver.invalid${expected}`);
  });
});
