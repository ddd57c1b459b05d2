import { createHmac, generateKeyPairSync, sign } from "node:crypto";
import { describe, expect, test } from "vitest";
import { channelError, type ChannelIngress } from "@mortise/adapters";
import { chat, CHAT_API, CHAT_CONFIG, HMAC } from "../../../test/channels/chat.js";
import {
  arrival,
  BASE,
  message,
  post,
  signature,
  startChat,
} from "../../../test/channels/world.js";
import { until, WEBHOOK_PATH } from "../../../test/channels/world.js";
import { startHost, storedBytes } from "../../../test/host.js";

const now = () => Math.floor(Date.now() / 1000);
const statusOf = async (response: Promise<Response>) => (await response).status;

describe("a request that is not the vendor's", () => {
  test("gets one answer whatever is wrong with it, and stores nothing", async () => {
    const { host, home, turns } = await startChat();
    const body = arrival(message("forged words"));
    const good = signature(body);
    const forgeries: RequestInit["headers"][] = [
      {},
      signature(`${body} `),
      signature(body, now() - 400),
      signature(body, now() + 400),
      signature(body, `${now()}.0`),
      { "x-signature": good["x-signature"] },
      { ...good, "x-time": String(now() - 7) },
      { ...good, "x-signature": good["x-signature"].slice(3) },
      { ...good, "x-signature": good["x-signature"].slice(0, -2) },
      { ...good, "x-signature": `${good["x-signature"]}zz` },
      [...Object.entries(good), ["x-signature", good["x-signature"]]],
      [...Object.entries(good), ["x-time", good["x-time"]]],
    ];
    for (const headers of forgeries) {
      const response = await post(host, body, headers);
      expect([response.status, await response.json()]).toEqual([401, { error: "unauthorized" }]);
    }
    await host.channels.drain();
    expect(turns).toEqual([]);
    expect(storedBytes(home)).not.toContain("forged words");
    expect(await statusOf(post(host, body, good))).toBe(200);
    expect(storedBytes(home)).toContain("forged words");
  });

  test("is explained in the log, once for each cause", async () => {
    const { host, log } = await startChat();
    const body = arrival(message("hi"));
    const forgeries = [{}, signature(body, Date.now()), signature(`${body} `)];
    for (const headers of [...forgeries, ...forgeries]) await post(host, body, headers);
    expect(log.filter((line) => line.includes("Webhook refused"))).toEqual([
      expect.stringContaining("x-signature is missing"),
      expect.stringContaining("x-time is not a time in seconds"),
      expect.stringContaining("the signature does not match"),
    ]);
  });

  test("uses none of the rate that verified requests have", async () => {
    const { host, send } = await startChat({ channels: { requestsPerSecond: 0.001 } });
    for (let n = 0; n < 3; n++) expect(await statusOf(post(host, "{}", {}))).toBe(401);
    expect(await statusOf(send("one"))).toBe(200);
    const limited = await send("two");
    expect([limited.status, limited.headers.get("retry-after")]).toEqual([429, "1"]);
  });
});

test("an unknown route, a wrong method and a body over its limit are refused first", async () => {
  const { host } = await startChat({ shape: { ingress: { body_limit_bytes: 100 } } });
  const at = (path: string, init: RequestInit) =>
    statusOf(host.fetch(new Request(BASE + path, init)));
  expect(await at("/webhooks/extensions/chat/other", { method: "POST" })).toBe(404);
  expect(await at("/webhooks/extensions/nope/events", { method: "GET" })).toBe(404);
  expect(await at(WEBHOOK_PATH, { method: "GET" })).toBe(405);
  expect(await at(WEBHOOK_PATH, { method: "PUT" })).toBe(405);
  expect(await statusOf(post(host, "x".repeat(101)))).toBe(413);

  const endless = new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(64)) });
  expect(await at(WEBHOOK_PATH, { method: "POST", body: endless, duplex: "half" })).toBe(413);
});

test("a channel that lacks its secret or an agent acknowledges nothing", async () => {
  const unset = await startChat({ config: { chat_secret: undefined } });
  expect(await statusOf(unset.send("hello"))).toBe(503);
  expect(unset.log.join()).toMatch(/extensions\.configure.*mortise configure chat/);
  const { surfaces } = (await unset.host.extensions.list("ann"))[0]!;
  expect(surfaces).toMatchObject([{ state: "setup_needed", configure: ["chat_secret"] }]);

  const { host, log } = await startHost({ extensions: [chat()], config: CHAT_CONFIG });
  expect(await statusOf(post(host, arrival(message("hello"))))).toBe(503);
  expect(log.join()).toContain('"agent"');
});

describe("verification", () => {
  const body = '{ "kind" :  "ignore", "text": "caf\\u00e9" }';

  test("is of the bytes as they came, and the adapter sees none of its headers", async () => {
    const seen: [string, string[]][] = [];
    const receive = async (request: { body: Uint8Array; headers: Headers }) => {
      seen.push([Buffer.from(request.body).toString(), [...request.headers.keys()]]);
      return { kind: "ignore" } as const;
    };
    const { host } = await startChat({ shape: { code: { ingress: { receive } } } });
    const headers = { ...signature(body), cookie: "a=b", "x-event": "ping" };
    expect(await statusOf(post(host, body, headers))).toBe(200);
    expect(seen).toEqual([[body, ["content-type", "x-event"]]]);
    expect(await statusOf(post(host, JSON.stringify(JSON.parse(body)), headers))).toBe(401);
  });

  test("takes a base64 signature of the body alone", async () => {
    const { kind, secret_handle, signature_header } = HMAC;
    const recipe = { signature_encoding: "base64", signed_payload: [{ body: true }] };
    const verification = { kind, secret_handle, signature_header, ...recipe };
    const { host } = await startChat({ shape: { ingress: { verification } } });
    const signed = (key: string) => ({
      "x-signature": createHmac("sha256", key).update(body).digest("base64"),
    });
    expect(await statusOf(post(host, body, signed(CHAT_CONFIG.chat_secret)))).toBe(200);
    expect(await statusOf(post(host, body, signed("")))).toBe(401);
  });

  test("takes a shared secret only if it stands alone", async () => {
    const verification = {
      kind: "shared_secret_header",
      secret_handle: "chat_secret",
      header: "x-key",
    };
    const { host } = await startChat({ shape: { ingress: { verification } } });
    const right = ["x-key", CHAT_CONFIG.chat_secret] as [string, string];
    const sent = [
      [right],
      [],
      [right, right],
      [["x-key", right[1].slice(1)]],
    ] as RequestInit["headers"][];
    const statuses = await Promise.all(sent.map((headers) => statusOf(post(host, body, headers))));
    expect(statuses).toEqual([200, 401, 401, 401]);
  });

  const { publicKey, privateKey } = generateKeyPairSync("ed25519");
  const raw = Buffer.from(publicKey.export({ format: "jwk" }).x!, "base64url");
  test.each([
    ["hex", raw.toString("hex"), [200, 401, 401]],
    ["base64", raw.toString("base64"), [200, 401, 401]],
    ["PEM", publicKey.export({ format: "pem", type: "spki" }).toString(), [200, 401, 401]],
    ["something else", "abcd", [503, 503, 503]],
  ])("with an Ed25519 key written as %s", async (_, key, statuses) => {
    const proof = { kind: "ed25519", secret_handle: undefined, public_key_handle: "chat_key" };
    const shape = {
      ingress: { verification: { ...HMAC, ...proof } },
      fields: [{ handle: "chat_key", label: "Key" }],
    };
    const { host } = await startChat({ shape, config: { chat_key: key } });
    const time = String(now());
    const signed = sign(null, Buffer.from(`${time}.${body}`), privateKey).toString("hex");
    const at = (text: string, hex: string) =>
      statusOf(post(host, text, { "x-time": time, "x-signature": `v1=${hex}` }));
    expect([await at(body, signed), await at("{}", signed), await at(body, "00")]).toEqual(
      statuses,
    );
  });
});

test("a message is acknowledged in the adapter's words, and its context is fetched once", async () => {
  const fetched: string[] = [];
  const ingress: ChannelIngress = {
    async receive({ body }) {
      const [given] = JSON.parse(Buffer.from(body).toString()).messages;
      async function fetchContext() {
        fetched.push(given.text);
        if (given.text === "b") throw new Error("The vendor is down.");
        return "Earlier";
      }
      const messages = [{ ...given, fetchContext }];
      return { kind: "messages", messages, acknowledgement: { body: "" } };
    },
  };
  const { host, turns } = await startChat({
    shape: { code: { ingress } },
    users: ({ actor }) => (actor.id === "eve" ? undefined : actor.id),
  });
  const first = arrival(message("a"));
  for (const body of [
    first,
    first,
    arrival(message("b")),
    arrival(message("c", { from: "eve" })),
  ]) {
    expect(await (await post(host, body)).text()).toBe("");
  }
  await host.channels.drain();
  expect(fetched).toEqual(["a", "b"]);
  expect(turns.map(({ messages }) => messages.at(-2)!.text)).toEqual([
    expect.stringContaining('"Earlier"'),
    "re: a",
  ]);
});

describe("a challenge", () => {
  test("by POST is answered by the adapter, within bounds", async () => {
    const { host } = await startChat();
    const respond = (more: object) => post(host, JSON.stringify({ kind: "respond", ...more }));
    const response = await respond({ body: "<b>3e1</b>", contentType: "text/html" });
    expect(await response.text()).toBe("<b>3e1</b>");
    expect(response.headers.get("content-security-policy")).toBe("sandbox");
    expect(await statusOf(respond({ body: "", status: 204 }))).toBe(204);
    expect(await statusOf(respond({ body: "", status: 302 }))).toBe(500);
    expect(await statusOf(respond({ body: "x".repeat(65_537) }))).toBe(500);
  });

  test("by GET is echoed as text to whoever has the token", async () => {
    const handshake = { challenge_param: "c", token_param: "t", secret_handle: "chat_secret" };
    const { host } = await startChat({ shape: { ingress: { handshake } } });
    const get = (query: string) => host.fetch(new Request(`${BASE}${WEBHOOK_PATH}?${query}`));
    const response = await get(`t=${CHAT_CONFIG.chat_secret}&c=%3Cb%3E`);
    expect(await response.text()).toBe("<b>");
    expect(response.headers.get("content-type")).toMatch(/^text\/plain/);
    expect(await statusOf(get("t=guess&c=1"))).toBe(401);
    expect(await statusOf(get("c=1"))).toBe(401);
    expect(await statusOf(get(`t=${CHAT_CONFIG.chat_secret}`))).toBe(400);
  });
});

test.each([
  [channelError("channel.parse", "Unreadable."), 200],
  [channelError("channel.unsupported", "Unknown."), 200],
  [channelError("channel.configuration", "Unset."), 503],
  [channelError("channel.vendor_wiring", "Unwired."), 503],
  [new TypeError(`A bug near ${CHAT_CONFIG.chat_token}`), 503],
])("the vendor is asked to try again only if that could help: %s", async (error, status) => {
  const ingress = { receive: () => Promise.reject(error) };
  const { host, log } = await startChat({ shape: { code: { ingress } } });
  const response = await post(host, "{}");
  expect(response.status).toBe(status);
  const discards = await host.audit.list({ action: "receive" });
  expect(discards).toHaveLength(status === 200 ? 1 : 0);
  expect(await response.text()).toContain(
    status === 200 ? "acknowledged_discarded" : "unavailable",
  );
  expect(log).toHaveLength(1);
  expect(log[0]).not.toContain(CHAT_CONFIG.chat_token);
});

describe("registration", () => {
  const shape = {
    fields: [{ handle: "chat_app", label: "App" }],
    ingress: {
      registration: {
        path: "/bot{token}/hook",
        body: { url: "{webhook_url}", apps: ["{chat_app}"] },
        body_credentials: ["chat_secret"],
      },
      activation_calls: [{ method: "get", path: "/bot{token}/menu/{chat_app}" }],
      deregistration: { path: "/bot{token}/unhook" },
    },
    channel: {
      egress: [
        {
          host: "api.chat.example",
          methods: ["get", "post"],
          credential_handle: "chat_token",
          injection: { type: "path_placeholder", placeholder: "token" },
          body_credentials: [{ handle: "chat_secret", pointer: "/secret" }],
        },
      ],
    },
  };
  const bot = `/bot${CHAT_CONFIG.chat_token}`;

  test("tells the vendor once for all hosts, and again when a value changes", async () => {
    const { host, another, vendor } = await startChat({ shape, config: { chat_app: "a/1" } });
    await host.channels.drain();
    await (await another()).host.channels.drain();
    const { seen } = vendor.server;
    expect(seen.map(({ url }) => url.pathname)).toEqual([`${bot}/hook`, `${bot}/menu/a%2F1`]);
    const url = BASE + WEBHOOK_PATH;
    expect(JSON.parse(seen[0]!.body)).toEqual({
      url,
      apps: ["a/1"],
      secret: CHAT_CONFIG.chat_secret,
    });

    const moved = await another({ config: { chat_app: "a/1", chat_secret: "another-secret-1" } });
    await moved.host.channels.drain();
    expect(JSON.parse(seen[2]!.body)).toMatchObject({ secret: "another-secret-1" });
  });

  test("that fails is shown without the token, and tried again", async () => {
    const { host, another, vendor, log } = await startChat({ shape, config: { chat_app: "a" } });
    vendor.other = () => new Response("no", { status: 400 });
    await host.channels.drain();
    const problem = `Registering the webhook failed: POST ${CHAT_API}/bot{token}/hook was answered with 400.`;
    expect(await host.channels.list("ann")).toMatchObject([{ problem, path: WEBHOOK_PATH }]);
    expect(await host.extensions.list("ann")).toMatchObject([{ state: "setup_needed" }]);
    expect(log.join()).not.toContain(CHAT_CONFIG.chat_token);

    const failures = [new Response(null, { status: 500 })];
    vendor.other = () => failures.pop() ?? new Response("ok");
    await another({ channels: { background: true } });
    await until(async () =>
      expect(await host.extensions.list("ann")).toMatchObject([{ state: "active" }]),
    );
  });

  test("is taken back on removal, which a refusal does not stop", async () => {
    const { vendor } = await startChat();
    const { host } = await startHost({
      catalog: [{ bundle: chat(shape), preinstalled: true }],
      config: { ...CHAT_CONFIG, chat_app: "a" },
      network: { originMap: { [CHAT_API]: vendor.server.origin } },
      publicUrl: BASE,
      agent: () => "",
    });
    await host.channels.drain();
    vendor.other = () => new Response(null, { status: 500 });
    await host.extensions.remove("chat");
    expect(vendor.server.seen.at(-1)!.url.pathname).toBe(`${bot}/unhook`);
    expect(await statusOf(post(host, "{}"))).toBe(404);
  });
});
