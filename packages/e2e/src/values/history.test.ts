import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import type { Agent } from "@mortise/host";
import { checkModelInput, testHost } from "@mortise/testkit";
import { webhook } from "@mortise/webhook";
import { brokenTexts, orders, SEEDED } from "../../test/values/arbitraries.js";
import { API, SHOP } from "../../test/values/world.js";

/** A chat with an agent that has the shop's tool. Each sender has a history of their own. */
async function startChat(agent: Agent) {
  const config = { webhook_receiver_token: "token-of-the-receiver" };
  const channels = { background: false };
  const stage = await testHost({ extensions: [webhook], origins: [API], config, channels, agent });
  onTestFinished(stage.close);
  stage.vendor.route("POST https://receiver.invalid/{+path}", () => ({}));
  const files = new Map([["manifest.toml", SHOP]]);
  await stage.host.extensions.install({ files, from: "test" }, { consent: () => true });
  await stage.host.policy.permit({ tool: "shop.echo", permission: "trust" });

  let count = 0;
  function newSender() {
    const sender = `sender-${++count}`;
    async function say(text: string, more: object = {}) {
      const response = await stage.webhook({ id: `m${++count}`, sender, text, ...more });
      expect(response.ok).toBe(true);
      await stage.drain();
      return stage.turns.at(-1)!;
    }
    return { user: `webhook:user:${sender}`, say };
  }
  return { ...stage, newSender };
}

const json = (body: BodyInit, status = 200) =>
  new Response(body, { status, headers: { "content-type": "application/json" } });

test("a call that waits for approval is shown, sent and remembered unchanged", async () => {
  const { host, vendor, drain, newSender } = await startChat(async ({ messages, tools }) => {
    const { role, text } = messages.at(-1)!;
    const shop = tools.find(({ name }) => name === "shop_echo")!;
    if (role === "user" && text.startsWith("{")) await shop.call(JSON.parse(text));
    return "Done.";
  });
  const sent: string[] = [];
  vendor.route(`POST ${API}/orders/{id}`, ({ bytes }) => {
    sent.push(Buffer.from(bytes).toString());
    return json(bytes);
  });

  await fc.assert(
    fc.asyncProperty(orders, async (order) => {
      const { input } = order;
      const { user, say } = newSender();
      await host.tools.permit({ user, tool: "shop.echo", permission: "ask" });
      await say(JSON.stringify(input));
      const [approval] = await host.approvals.list({ user });
      expect(approval).toMatchObject({ input });

      await host.approvals.approve(approval!.id, { by: user });
      await drain();
      expect(sent.splice(0)).toEqual([order.json]);

      const { messages } = await say(`Thanks for "${input.note}".`);
      const calls = messages.flatMap((one) => (one.role === "assistant" ? one.calls : []));
      expect(calls).toMatchObject([{ input }, { input, output: input }]);
      const later = await say("Bye.");
      expect(later.messages.at(-3)!.text).toBe(`Thanks for "${input.note}".`);
      expect(checkModelInput(later)).toEqual([]);
    }),
    SEEDED,
  );
});

test("broken text from a sender, a service or the agent reaches no model", async () => {
  let text = "";
  const results: unknown[] = [];
  const { vendor, newSender } = await startChat(async function* ({ tools }) {
    const shop = tools.find(({ name }) => name === "shop_echo")!;
    results.push(await shop.call({ id: 200 }), await shop.call({ id: 400 }));
    yield { type: "call", id: "own", name: "own_tool", input: { [text]: text } };
    yield { type: "result", id: "own", output: [text] };
    yield { type: "step" };
    yield `Said ${text}.`;
  });
  vendor.route(`POST ${API}/orders/{id}`, ({ params }) =>
    json(JSON.stringify({ message: text }), Number(params.id)),
  );

  await fc.assert(
    fc.asyncProperty(brokenTexts, async ({ broken, mended }) => {
      text = broken;
      const { say } = newSender();
      const files = [{ name: `a${broken}.txt`, type: "text/plain", data: btoa("Tides") }];
      const first = await say(`(${broken})`, { name: `Ada ${broken}`, files });
      const second = await say("Again.");

      expect(first.messages[0]!.text).toBe(`(${mended})`);
      expect(results.at(-2)).toEqual({ ok: true, output: { message: mended } });
      expect(second.messages[1]).toMatchObject({
        calls: [{ output: { message: mended } }, { failed: true }, { output: [mended] }],
      });
      const given = [first.sender, first.messages, second.messages, results.splice(0)];
      expect(listStrings(given).filter((one) => /\p{Cs}/u.test(one))).toEqual([]);
      expect([first, second].flatMap(checkModelInput)).toEqual([]);
    }),
    SEEDED,
  );
});

function listStrings(value: unknown): string[] {
  if (typeof value === "string") return [value];
  const isObject = typeof value === "object" && value !== null;
  return isObject ? Object.entries(value).flat().flatMap(listStrings) : [];
}
