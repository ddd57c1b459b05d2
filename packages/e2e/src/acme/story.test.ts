import { expect, onTestFinished, test } from "vitest";
import { fakeVendor, testHost, until, type Agent, type TestHostOptions } from "@mortise/testkit";
import { acme } from "../../test/acme/bundle/index.js";
import { serveAcme } from "../../test/acme/service/index.js";
import { APP, USERS } from "../../test/acme/service/world.js";

/** Posts what it is told to in the general room, and says what came of that. */
const announcer: Agent = async function* ({ messages, tools }) {
  const last = messages.at(-1)!;
  if (last.role === "assistant") return yield `Posted: ${JSON.stringify(last.calls[0]?.output)}`;
  const send = tools.find(({ name }) => name === "acme_send_message")!;
  const result = await send.call({ conversation: "general", text: last.text });
  yield result.ok ? "Posted." : `That is ${result.error.code}.`;
};

async function start(options: TestHostOptions) {
  const vendor = fakeVendor();
  const world = serveAcme(vendor);
  const started = await testHost({ ...options, vendor });
  onTestFinished(started.close);
  const signIn = async (user: string) => {
    const link = await started.host.accounts.link({ user, vendor: "acme" });
    const [code] = /(?<=class="code">)[^<]+/.exec(await (await started.browse(link.url)).text())!;
    await started.host.accounts.confirm({ user, code });
  };
  return { ...started, world, signIn };
}

test("Acme, from install to removal", async () => {
  const { host, world, signIn, webhook, drain, turns, call, log } = await start({
    catalog: [{ bundle: acme, preinstalled: false }],
    users: "paired",
    agent: announcer,
  });
  const user = "ann@home";
  const route = "https://mortise.test/webhooks/extensions/acme/events";
  const state = async () => (await host.extensions.list(user))[0]?.state;
  const post = (event: unknown) => webhook(event, { secret: APP.acme_signing_secret });
  const write = async (text: string) => {
    const event = world.write(USERS.ann, "ann+bot", text);
    expect((await post(event)).status).toBe(200);
    await drain();
    return event;
  };
  const announcements = () =>
    world.posts.filter(({ room, text }) => room === "general" && text === "Lunch is served");

  await host.extensions.install({ bundle: "acme" }, { consent: () => true });
  expect(await state()).toBe("setup_needed");

  await host.extensions.configure("acme", APP);
  await drain();
  expect(world.webhook).toBe(route);

  // Ann is a stranger until Acme itself says whose account hers is.
  await write("Hello");
  expect(world.said()).toEqual(["Connect your Acme account first."]);
  expect(turns).toEqual([]);
  await signIn(user);
  expect(await state()).toBe("active");

  const asked = await write("Lunch is served");
  expect(turns).toMatchObject([{ user, sender: { id: "ann" }, audience: "private" }]);
  expect(world.said()).toContain("That is pending.");
  expect(announcements()).toEqual([]);

  const [approval] = /approve gate:[\w-]+/.exec(world.said().join())!;
  await write(approval);
  const [announcement] = announcements();
  expect(announcement).toMatchObject({ room: "general", author: USERS.ann });
  expect(world.said().at(-1)).toBe(
    `Posted: {"message_ref":{"conversation":"general","message_id":"${announcement!.id}"}}`,
  );

  // Neither a redelivery nor a second yes does anything again.
  await post(asked);
  await write(approval);
  expect(world.said().at(-1)).toBe("That request is no longer open.");
  expect([turns.length, announcements().length]).toEqual([2, 1]);
  expect(await host.outbox.list()).toEqual([]);

  const tokens = [...world.tokens.keys()];
  await host.extensions.remove("acme");
  expect(world.webhook).toBe("");
  expect([...world.tokens.keys()]).toEqual(tokens.slice(0, -1));
  expect(await call("acme.whoami", {}, { user })).toMatchObject({
    error: { code: "unknown_tool" },
  });
  expect((await host.fetch(new Request(route, { method: "POST" }))).status).toBe(404);
  expect(tokens.filter((token) => log.join().includes(token))).toEqual([]);
});

const LISTENING = { extensions: [acme], config: { ...APP, acme_link_name: "tests" } };

test("a sign-in pairs only within the app's team, and then opens a direct chat", async () => {
  const { host, world, signIn, drain } = await start({
    ...LISTENING,
    users: "paired",
  });
  const greet = (user: string) =>
    host.channels.deliver({ channel: "acme", to: { user }, text: "Welcome" });

  world.browser = { user: USERS.bob, team: "another-team" };
  await signIn("namesake");
  await expect(greet("namesake")).rejects.toMatchObject({ code: "no_target" });

  world.browser = { user: USERS.bob, team: APP.acme_team_id };
  await signIn("bob@home");
  await greet("bob@home");
  await drain();
  expect(world.said("bob+bot")).toEqual(["Welcome"]);
});

test("a streamed reply whose answer was lost is read back, and not posted again", async () => {
  const { host, vendor, world, drain } = await start({
    ...LISTENING,
    async *agent() {
      yield "Soup";
      await until("the first word", () => world.said().length > 0);
      yield " and bread";
    },
  });
  vendor.fail({ with: "drop", afterActing: true, route: "POST /v1/rooms/{room}/posts" });
  world.write(USERS.ann, "general", "@bot What is for lunch?");
  await until("the acknowledgement", () => world.queue.size === 0);
  await drain();
  expect(world.said()).toEqual(["Soup and bread"]);
  expect(vendor.requests.some(({ url }) => url.searchParams.has("tag"))).toBe(true);
  expect(await host.outbox.list({ all: true })).toMatchObject([{ state: "delivered" }]);
});
