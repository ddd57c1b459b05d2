import { describe, expect, it, onTestFinished, vi } from "vitest";
import type { OutboundPart, ReplyCheckpoint, ReplyDocument } from "@mortise/adapters";
import { refusal } from "../../test/bot-api.js";
import { bound } from "../../test/bound.js";

const TEXT = { kind: "text", text: "**Hello**" } as const;

async function deliver({ delivery, ports }: ReturnType<typeof bound>, part: OutboundPart) {
  const envelope = {
    id: "e",
    conversation: { id: "11" },
    parts: [part],
    skip: 0,
    enrollments: [],
  };
  return (await delivery?.deliver(envelope, ports))?.outcomes;
}

function useClock(): void {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
}

describe("a delivery", () => {
  it.each([
    [
      refusal(429, "Too Many Requests", { retry_after: 2 }),
      { kind: "retryable", retryAfterMs: 2_000 },
    ],
    [refusal(403, "Forbidden: bot was blocked by the user"), { kind: "permanent" }],
    [
      refusal(400, "Bad Request", { migrate_to_chat_id: -1009 }),
      { reason: expect.stringContaining("-1009") },
    ],
    [
      refusal(400, "Bad Request: URL 'private' is odd"),
      { reason: "Telegram answered 400: Bad Request: URL is odd." },
    ],
    [Response.json({ ok: true, result: {} }), { kind: "ambiguous" }],
    [new Response("<html>"), { kind: "ambiguous" }],
  ])("reports what Telegram answered: %#", async (answer, outcome) => {
    expect(
      await deliver(
        bound(() => answer),
        TEXT,
      ),
    ).toMatchObject([outcome]);
  });

  it("sends the words and addresses alone if their formatting is refused", async () => {
    const refused = refusal(400, "Bad Request: ENTITIES_TOO_LONG");
    const channel = bound((_, nth) => (nth === 1 ? refused : undefined));
    const text = "**[High](https://a.example/1)** and [low](https://a.example/2) water";
    expect(await deliver(channel, { kind: "text", text })).toEqual([
      { kind: "sent", messageRef: "2" },
    ]);
    const link_preview_options = { is_disabled: true };
    expect(await channel.requests[1]?.json()).toEqual({
      chat_id: 11,
      text: "High (https://a.example/1) and low (https://a.example/2) water",
      link_preview_options,
    });
  });

  it("uploads any bytes under any name, as a document if Telegram refuses the photo", async () => {
    const refused = refusal(400, "Bad Request: PHOTO_INVALID_DIMENSIONS");
    const channel = bound((method) => (method === "sendPhoto" ? refused : undefined));
    const bytes = Uint8Array.from({ length: 1_000 }, (_, index) => index % 256);
    const filename = 'é"\r\nX-Added: 1.png';
    await deliver(channel, {
      kind: "file",
      file: { id: "1", filename, mimeType: "image/png", size: 1_000, bytes },
    });

    expect(channel.methods).toEqual(["sendPhoto", "sendDocument"]);
    const { file, ...fields } = Object.fromEntries((await channel.requests[1]?.formData()) ?? []);
    expect(fields).toEqual({ chat_id: "11", document: "attach://file" });
    expect(file).toMatchObject({ name: "é___X-Added: 1.png", type: "image/png" });
    expect(new Uint8Array(await new Response(file).arrayBuffer())).toEqual(bytes);
  });

  it("stops in time to report how far it came, when Telegram is slow", async () => {
    useClock();
    const channel = bound(() => void vi.advanceTimersByTime(5_000));
    const outcomes = await deliver(channel, { kind: "text", text: "word ".repeat(3_000) });
    expect(outcomes?.map(({ kind }) => kind)).toEqual(["sent", "sent", "retryable"]);
  });

  it("shows a prompt's words as they are, and spells out an answer too long for a button", async () => {
    const channel = bound();
    const prompt = {
      kind: "auth",
      headline: "a_b_ *c*",
      body: "```",
      gateRef: "r".repeat(60),
    } as const;
    await deliver(channel, { kind: "prompt", prompt });
    const { text, reply_markup } = JSON.parse(await channel.requests[0]!.text());
    expect(text).toBe(`a_b_ *c*\n\n\`\`\`\n\nNot now: auth deny gate:${prompt.gateRef}`);
    expect(reply_markup).toBeUndefined();
  });
});

describe("while the agent writes", () => {
  /** Has the answer grow once a second, and gives the calls that were made. */
  async function write(
    channel: ReturnType<typeof bound>,
    id: string,
    seconds: number,
    exposed = false,
  ) {
    useClock();
    const actor = { kind: "user", id: "11" };
    const target = { actor, run: "r", conversation: { id }, audience: "private" } as const;
    let checkpoint: ReplyCheckpoint | undefined;
    for (let revision = 0; revision < seconds; revision++) {
      const document = {
        answer: { text: "a.example/".repeat(revision) },
        exposed,
      } as ReplyDocument;
      const request = { revision, document, target, checkpoint, generation: "g", files: [] };
      const report = await channel.reply?.reconcile(
        { ...request, point: "progress" },
        channel.ports,
      );
      expect(report?.outcome.kind).toBe("applied");
      checkpoint = report?.checkpoint;
      vi.advanceTimersByTime(1_000);
    }
    return channel.methods;
  }

  it("an exposed turn's link is not shown as a draft, which cannot turn previews off", async () => {
    expect(await write(bound(), "11", 4, true)).not.toContain("sendMessageDraft");
  });

  it("a group sees typing, renewed every 3 seconds", async () => {
    expect(await write(bound(), "-1001", 7)).toEqual(Array(3).fill("sendChatAction"));
  });

  it.each([
    [undefined, ["sendMessageDraft", "sendMessageDraft"]],
    [refusal(400, "Bad Request"), ["sendChatAction"]],
    [refusal(429, "Too Many Requests", { retry_after: 9 }), []],
  ])("a private chat sees drafts, unless Telegram refuses one: %#", async (answer, later) => {
    const channel = bound((_, nth) => (nth === 2 ? answer : undefined));
    const seconds = answer ? 5 : 4;
    expect(await write(channel, "11", seconds)).toEqual([
      "sendChatAction",
      "sendMessageDraft",
      ...later,
    ]);
  });
});
