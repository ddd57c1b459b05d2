import fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import { fakeVendor } from "@mortise/testkit";
import { createHome, type Home } from "../../test/cli/home.js";
import { ID, orders, SEEDED } from "../../test/values/arbitraries.js";
import { API, callMessage, INITIALIZE, SHOP } from "../../test/values/world.js";

// A process is slow to start, so each one is given all the values.
const ORDERS = fc.sample(orders, SEEDED);

const vendor = fakeVendor();
const lastBody = () => Buffer.from(vendor.requests.at(-1)!.bytes).toString();
let home: Home;

beforeAll(async () => {
  const headers = { "content-type": "application/json" };
  vendor.route("POST /orders/{id}", ({ bytes }) => new Response(bytes, { headers }));
  home = createHome({ [API]: await vendor.standIn(API) });
  const files = new Map([["manifest.toml", SHOP]]);
  await (await home.host()).extensions.install({ files, from: "test" }, { consent: () => true });
});
afterAll(() => vendor.close());

test("the command sends and prints every value unchanged", async () => {
  const json = `{"id":${ID},"extra":{"orders":[${ORDERS.map((one) => one.json).join(",")}]}}`;
  const output = { id: ID, extra: { orders: ORDERS.map((one) => one.input) } };

  const forPeople = await home.run(["call", "shop.echo", "--input", json]);
  expect([lastBody(), JSON.parse(forPeople.stdout)]).toEqual([json, output]);
  const forPrograms = await home.json(["call", "shop.echo", "--stdin"], { stdin: json });
  expect([lastBody(), forPrograms.output]).toEqual([json, output]);
  expect(vendor.requests.map(({ url }) => url.pathname)).toEqual([
    `/orders/${ID}`,
    `/orders/${ID}`,
  ]);
});

test("the gateway on standard input passes on every value unchanged", async () => {
  await home.json(["permit", "shop.echo", "trust"]);
  const gateway = home.start(["mcp"]);
  gateway.stdin.write(`${INITIALIZE}\r\nnot JSON\n`);
  const calls = [
    ...ORDERS.map((one) => ({ ...one, written: JSON.stringify(one.input) })),
    { written: `{"id":${ID}}`, json: `{"id":${ID}}`, input: { id: ID } },
  ];
  for (const { written, json, input } of calls) {
    const message = callMessage("shop.echo", written);
    gateway.stdin.write(`${message}\n`);
    const reply = new RegExp(`\\{[^\\n]*"id":${JSON.parse(message).id}\\}\\n`);
    const { result } = JSON.parse(await gateway.prints(reply));
    expect([lastBody(), result.structuredContent]).toEqual([json, input]);
  }
  gateway.stdin.end();
  expect(await gateway.ended).toMatchObject({ code: 0 });
});
