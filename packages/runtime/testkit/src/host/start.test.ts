import { describe, expect, onTestFinished, test } from "vitest";
import { defineTools, type ExtensionBundle } from "@mortise/adapters";
import { definePackage } from "@mortise/manifest";
import { testHost, type TestHostOptions } from "../index.js";

const SIGNED = `
signature_header = "x-signature"
timestamp_header = "x-time"
max_age_seconds = 300
signed_payload = [{ header = "x-time" }, { literal = "." }, { body = true }]`;

const RECIPES = {
  hmac_sha256: `secret_handle = "shop_proof"\nsignature_prefix = "v1="${SIGNED}`,
  ed25519: `public_key_handle = "shop_proof"\nsignature_encoding = "base64"${SIGNED}`,
  shared_secret_header: `secret_handle = "shop_proof"\nheader = "x-secret"`,
};

function shop(kind: keyof typeof RECIPES = "hmac_sha256"): ExtensionBundle {
  const manifest = `
schema_version = "mortise.extension.v1"
id = "shop"
name = "Shop"
version = "1.0.0"
description = "A shop."
runtime = { kind = "first_party", service = "shop" }

[admin_configuration]
group_id = "vendor.shop"
display_name = "Shop"
fields = [
  { handle = "shop_proof", label = "Proof", secret = ${kind !== "ed25519"} },
  { handle = "shop_site", label = "Site" },
]

[[tools]]
id = "shop.orders"
description = "Lists orders."
effects = ["network", "use_secret"]
default_permission = "ask"
http = { method = "GET", url = "https://{config.shop_site}.shop.example/orders" }

[[tools.credentials]]
handle = "shop_key"
vendor = "shop"
audience = { scheme = "https", host = "{config.shop_site}.shop.example" }
injection = { type = "header", name = "x-api-key" }

[[tools]]
id = "shop.picture"
description = "Fetches a picture."
effects = ["network"]
default_permission = "allow"
network_targets = [{ host_pattern = "*.pictures.example" }, { host_pattern = "cdn.example", port = 8443 }]

[auth.shop]
method = "api_key"
display_name = "Shop key"
fields = [{ handle = "shop_key", label = "Key" }]

[channel]
id = "chat"
display_name = "Shop"
conversation_model = "continuous"

[channel.ingress]
route_suffix = "events"

[channel.ingress.verification]
kind = "${kind}"
${RECIPES[kind]}`;
  const tools = defineTools<{ "shop.picture": { input: {}; output: number } }>({
    "shop.picture": async (_, { fetch }) => (await fetch("https://eu.pictures.example/1")).status,
  });
  const message = { actor: { kind: "user", id: "ann" }, conversation: { id: "ann" } };
  return {
    ...definePackage({ "manifest.toml": manifest }),
    entrypoint: {
      bind: () => ({
        tools,
        channel: {
          ingress: {
            async receive({ body }) {
              const text = Buffer.from(body).toString();
              const messages = [
                { ...message, eventId: text, text, trigger: "direct_chat" } as const,
              ];
              return { kind: "messages", messages };
            },
          },
        },
      }),
    },
  };
}

async function start(options: TestHostOptions) {
  const started = await testHost({ config: { shop_site: "corner" }, ...options });
  onTestFinished(started.close);
  return started;
}

describe("webhooks", () => {
  test.each(["hmac_sha256", "ed25519", "shared_secret_header"] as const)(
    "signed by %s start a turn",
    async (kind) => {
      const { webhook, drain, turns } = await start({ extensions: [shop(kind)] });
      expect((await webhook({ say: "hi" })).status).toBe(200);
      await drain();
      expect(turns.map(({ messages }) => messages.at(-1)?.text)).toEqual(['{"say":"hi"}']);
    },
  );

  test("can be signed with another secret or at another time", async () => {
    const { webhook } = await start({ extensions: [shop()] });
    expect((await webhook("hi", { secret: "another secret" })).status).toBe(401);
    expect((await webhook("hi", { at: new Date(0) })).status).toBe(401);
  });
});

test("a call reaches the vendor at its declared origin, with the account, once approved", async () => {
  const { vendor, connect, call } = await start({ extensions: [shop()] });
  vendor.route("GET https://corner.shop.example/orders", () => ["tea"]);
  await connect("shop", { shop_key: "key-0123456789" });
  expect(await call("shop.orders")).toMatchObject({ error: { code: "approval_required" } });
  expect(await call("shop.orders", {}, { approve: true })).toEqual({ ok: true, output: ["tea"] });
  expect(vendor.requests.map(({ headers }) => headers.get("x-api-key"))).toEqual([
    "key-0123456789",
  ]);
});

test("a host behind a wildcard resolves only if it is listed", async () => {
  const closed = await start({ extensions: [shop()] });
  expect(await closed.call("shop.picture")).toMatchObject({
    error: { message: expect.stringContaining("ENOTFOUND") },
  });
  await expect(closed.browse("https://eu.pictures.example/")).rejects.toThrow('"origins"');
  expect((await closed.browse("https://cdn.example:8443/")).status).toBe(404);

  const listed = await start({ extensions: [shop()], origins: ["https://eu.pictures.example"] });
  expect(await listed.call("shop.picture")).toEqual({ ok: true, output: 404 });
});
