import { describe, test } from "vitest";
import { deliveryConformance, ingressConformance, replyConformance } from "@mortise/testkit";
import type { FakeVendor } from "@mortise/testkit";
import { webhook } from "./index.js";

const TOKEN = "token-6e02c9d1";
const actor = { kind: "user", id: "ada" };

interface Posted {
  id: string;
  type: string;
  text?: string;
  message?: string;
}

const subject = {
  runner: { describe, test },
  bundle: webhook,
  config: { webhook_signing_secret: "signing-b83f41a7", webhook_receiver_token: TOKEN },
  conversation: { id: "ada" },
  /** A receiver that drops no repeats, so that they show. */
  serve(vendor: FakeVendor) {
    const posted: Posted[] = [];
    vendor.route<Posted>("POST /", ({ headers, body }) => {
      const isMortise = headers.get("authorization") === `Bearer ${TOKEN}`;
      if (isMortise) posted.push(body);
      return new Response(null, { status: isMortise ? 204 : 401 });
    });
    return posted;
  },
  shown: (posted: Posted[]) =>
    posted
      .filter(({ id }) => !posted.some(({ type, message }) => type === "retract" && message === id))
      .flatMap(({ text }) => text ?? []),
};

const file = { name: "a.txt", type: "text/plain; charset=utf-8", data: btoa("Minutes") };

ingressConformance({
  ...subject,
  inbound: [
    { payload: { id: "m1", sender: "ada", text: "Hello" }, message: { actor, text: "Hello" } },
    {
      payload: { id: 2, sender: "ada", conversation: "ops", group: true, text: "", files: [file] },
      message: { trigger: "mention", attachments: [{ filename: "a.txt", mimeType: "text/plain" }] },
    },
  ],
});
replyConformance({ ...subject, actor });
deliveryConformance({ ...subject, direct: actor });
