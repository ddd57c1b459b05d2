import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { decimals, ID, ids, SEEDED, texts } from "../../test/values/arbitraries.js";
import { startWorld } from "../../test/values/world.js";

const CALLERS = ["MCP with a session", "MCP 2026-07-28", "the console"];
const SERVERS = ["local.echo", "json.echo", "events.echo"];

let world: Awaited<ReturnType<typeof startWorld>>;
beforeAll(async () => void (world = await startWorld()));
afterAll(() => world.close());

/** Makes a call. `arrived` is the arguments' text as the service got it, and `output` their echo. */
async function send(caller: string, tool: string, json: string) {
  const reply = await world.callers[caller]!(tool, json);
  const message = JSON.parse(/^data: (\{[^\n]*)/m.exec(reply)?.[1] ?? reply);
  const result = message.result ?? message.mcp;
  if (message.ok === false || result?.isError) {
    return { refusal: message.error?.message ?? result.content[0].text };
  }
  const output = message.output ?? result.structuredContent;
  if (tool !== "shop.echo") return { arrived: result.content[0].text, output };
  const { bytes, url, headers } = world.vendor.requests.findLast((one) => one.headers.has("x-id"))!;
  const seenIds = [url.pathname.split("/").at(-1), url.searchParams.get("id"), headers.get("x-id")];
  return { arrived: Buffer.from(bytes).toString(), output, ids: seenIds };
}

describe.each(CALLERS)("through %s", (caller) => {
  test.each(["shop.echo", ...SERVERS])("values reach %s and come back unchanged", (tool) =>
    fc.assert(
      fc.asyncProperty(ids, fc.boolean(), decimals, texts, async (id, isQuoted, amount, note) => {
        const rest = `"amount":${amount},"note":${JSON.stringify(note)},"extra":{"__proto__":[${ID},"${ID}"]}`;
        const isLong = !Number.isSafeInteger(Number(id));
        const written = (asString: boolean) => `{"id":${asString ? `"${id}"` : id},${rest}}`;

        const first = await send(caller, tool, written(isLong && isQuoted));
        // Only a number that an MCP client may have rounded is refused, and the advice then works.
        const mayBeRefused = isLong && !isQuoted && caller.startsWith("MCP");
        const isAdvised = mayBeRefused && first.refusal?.includes("as a string");
        const sent = isAdvised ? await send(caller, tool, written(true)) : first;
        expect(sent.refusal).toBeUndefined();
        expect(sent.arrived).toBe(written(false));
        expect(new Set(sent.ids ?? [String(id)])).toEqual(new Set([String(id)]));
        expect([String(sent.output.id), String(sent.output.amount)]).toEqual([String(id), amount]);
        expect(sent.output.note).toBe(note);
        expect(JSON.stringify(sent.output.extra)).toBe(`{"__proto__":["${ID}","${ID}"]}`);
      }),
      SEEDED,
    ),
  );

  test.each([
    ['{"id":1,"amount":1e999}', "input.amount is not a finite number"],
    ['{"id":1,"amount":1e-999}', "input.amount is not a finite number"],
    ['{"id":1.00000000000000000001}', "input.id must be integer"],
    ['{"id":1,"note":"\\ud83d"}', "input.note holds broken Unicode"],
    ['{"id":1,"extra":{"\\ude00":1}}', "holds broken Unicode"],
  ])("%s is refused with the reason", async (json, reason) => {
    for (const tool of ["shop.echo", "local.echo"]) {
      expect((await send(caller, tool, json)).refusal).toContain(reason);
    }
  });

  test("an argument named __proto__ is not dropped", async () => {
    const json = '{"__proto__":{"a":1}}';
    expect((await send(caller, "local.echo", json)).arrived).toBe(json);
  });
});

test("the official client, which rounds long numbers, is told to send a string, and that works", async () => {
  const client = new Client({ name: "test", version: "1" });
  const transport = new StreamableHTTPClientTransport(new URL("http://127.0.0.1/mcp"), {
    fetch: (url, init) => world.gateway.fetch(new Request(url, init)),
    requestInit: { headers: { authorization: `Bearer ${world.token}` } },
  });
  await client.connect(transport);
  onTestFinished(() => client.close());
  // From here on the client checks each result against the tool's output schema.
  await client.listTools();

  for (const name of ["shop_echo", "local_echo"]) {
    expect(await client.callTool({ name, arguments: { id: Number(ID) } })).toMatchObject({
      isError: true,
      content: [{ text: expect.stringContaining("Send it again as a string") }],
    });
    const { structuredContent } = await client.callTool({ name, arguments: { id: ID } });
    expect(structuredContent).toEqual({ id: ID });
  }
});

test("an approval shows every digit, and does not cover the next id", async () => {
  const { host } = world;
  const call = (id: string) => send("the console", "json.echo", `{"id":${id}}`);
  const setting = { user: "tester", tool: "json.echo" };
  await host.tools.permit({ ...setting, permission: "ask" });
  onTestFinished(() => host.tools.permit({ ...setting, permission: "trust" }));

  await call(ID);
  const [approval] = await host.approvals.list({ user: "tester" });
  expect(approval).toMatchObject({ input: { id: ID } });
  await host.approvals.approve(approval!.id, { by: "tester" });
  expect((await call("1234567890123456790")).refusal).toContain("approval");
  expect(await call(ID)).toMatchObject({ output: { id: ID } });
});
