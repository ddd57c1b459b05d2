import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import type { CallToolResult, Tool } from "@modelcontextprotocol/sdk/types.js";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { createHost } from "@mortise/host";
import { createGateway } from "@mortise/mcp";
import { mcpLoader, wrapServer } from "@mortise/mcp/upstream";
import { sqlite } from "@mortise/store/sqlite";

const require = createRequire(import.meta.url);
const program = require.resolve("@modelcontextprotocol/server-everything/dist/index.js");
// Its downloader has a public URL as its default, so it is held to loopback.
const server = {
  command: process.execPath,
  args: [program, "stdio"],
  env: { GZIP_ALLOWED_DOMAINS: "127.0.0.1" },
};
const user = "ada";
const FILE = "High water at noon.";

const [direct, through] = [
  new Client({ name: "direct", version: "1" }),
  new Client({ name: "through", version: "1" }),
];
const files = createServer((_, response) => response.end(FILE));
const cleanups: (() => unknown)[] = [];
let tools: Tool[];

beforeAll(async () => {
  const home = mkdtempSync(join(tmpdir(), "mortise-e2e-"));
  const network = { proxy: "", originMap: {}, resolve: async () => [] };
  const host = await createHost({ store: sqlite(home), loaders: [mcpLoader()], network });
  const gateway = createGateway(host);
  cleanups.push(
    () => gateway.close(),
    () => host.close(),
    () => rmSync(home, { recursive: true }),
  );

  await host.extensions.install(
    wrapServer({ id: "all", sandbox: { unconfined: true }, ...server }).source,
    {
      consent: () => true,
    },
  );
  const [listed] = await host.extensions.refresh("all", { user });
  await host.approvals.approve(listed!.approval!.id, { by: user });
  for (const { id } of await host.tools.list(user))
    await host.tools.permit({ user, tool: id, permission: "trust" });

  const { secret } = await host.tokens.create({ user });
  const transport = new StreamableHTTPClientTransport(new URL("http://127.0.0.1/mcp"), {
    requestInit: { headers: { authorization: `Bearer ${secret}` } },
    fetch: (url, init) => gateway.fetch(new Request(url, init)),
  });
  await through.connect(transport);
  await direct.connect(new StdioClientTransport({ ...server, stderr: "ignore" }));
  await once(files.listen(0, "127.0.0.1"), "listening");
  ({ tools } = await direct.listTools());
});

afterAll(async () => {
  files.close();
  await Promise.all([direct.close(), through.close()]);
  for (const cleanup of cleanups) await cleanup();
});

type Input = Record<string, unknown>;
const both = (name: string, input: Input = {}) =>
  Promise.all([
    direct.callTool({ name, arguments: input }),
    through.callTool({ name: `all_${name}`, arguments: input }),
  ]) as Promise<[CallToolResult, CallToolResult]>;
const withoutTimes = (result: unknown) =>
  JSON.parse(JSON.stringify(result).replaceAll(/\d+:\d\d:\d\d(.[AP]M)?/g, "TIME"));

const SAME: [string, Input][] = [
  ["echo", { message: "ünï ✓\n" }],
  ["get-sum", { a: 0.1, b: 2 }],
  ["get-annotated-message", { messageType: "error", includeImage: true }],
  ["get-resource-links", { count: 4 }],
  ["get-resource-reference", {}],
  ["get-structured-content", { location: "Chicago" }],
  ["get-tiny-image", {}],
  // Each is called twice: on, then off.
  ["toggle-simulated-logging", {}],
  ["toggle-simulated-logging", {}],
  ["toggle-subscriber-updates", {}],
  ["toggle-subscriber-updates", {}],
];
const APART = [
  "get-env",
  "gzip-file-as-resource",
  "trigger-long-running-operation",
  "simulate-research-query",
];

describe("server-everything through the gateway, as directly", () => {
  test("lists the same tools, all of which are tried here", async () => {
    const essence = ({ title, description, inputSchema, outputSchema, annotations }: Tool) => ({
      title,
      description,
      schemas: [inputSchema, outputSchema].map((schema) => ({ ...schema, $schema: undefined })),
      readOnly: annotations?.readOnlyHint,
    });
    const served = (await through.listTools()).tools;
    expect(served.map(({ name }) => name).toSorted()).toEqual(
      tools.map(({ name }) => `all_${name}`).toSorted(),
    );
    // Not every provider accepts this format, so the gateway states it in the description.
    const expected = structuredClone(tools);
    const gzip = expected.find(({ name }) => name === "gzip-file-as-resource")!;
    const data = gzip.inputSchema.properties!.data as { description: string; format?: string };
    data.description += `\nFormat: ${data.format}.`;
    delete data.format;
    for (const tool of expected) {
      expect(essence(served.find(({ name }) => name === `all_${tool.name}`)!)).toEqual(
        essence(tool),
      );
    }
    expect(new Set([...SAME.map(([name]) => name), ...APART])).toEqual(
      new Set(tools.map(({ name }) => name)),
    );
  });

  test.each(SAME)("gives the same result for %s", async (name, input) => {
    const [expected, result] = await both(name, input);
    expect(expected.isError).toBeUndefined();
    expect(withoutTimes(result)).toEqual(withoutTimes(expected));
  });

  test("gives the server the variables that it was configured with", async () => {
    for (const { content } of await both("get-env")) {
      const env = JSON.parse((content[0] as { text: string }).text);
      expect(env).toMatchObject({ ...server.env, PATH: process.env.PATH });
      expect(env).not.toHaveProperty("VITEST");
    }
  });

  test("downloads the same file, and fails in the same words", async () => {
    const data = `http://127.0.0.1:${(files.address() as AddressInfo).port}/tides.txt`;
    const [expected, result] = await both("gzip-file-as-resource", {
      data,
      outputType: "resource",
    });
    expect(result).toEqual(expected);
    const { resource } = result.content[0] as { resource: { blob: string } };
    expect(gunzipSync(Buffer.from(resource.blob, "base64")).toString()).toBe(FILE);

    const [refusal, passed] = await both("gzip-file-as-resource", {
      data: data.replace("http", "ftp"),
    });
    expect([passed, passed.isError]).toEqual([refusal, true]);
  });

  test("reports every step of a long operation", async () => {
    const [name, input] = ["trigger-long-running-operation", { duration: 0.3, steps: 3 }];
    const steps: unknown[] = [];
    const onprogress = (step: unknown) => void steps.push(step);
    const result = await through.callTool({ name: `all_${name}`, arguments: input }, undefined, {
      onprogress,
    });
    expect(result).toEqual(await direct.callTool({ name, arguments: input }));
    expect(steps).toEqual([1, 2, 3].map((progress) => ({ progress, total: 3 })));
  });

  test("runs a tool that must be a task, for a client that knows of no tasks", async () => {
    const [name, input] = ["simulate-research-query", { topic: "tides" }];
    const result = through.callTool({ name: `all_${name}`, arguments: input });
    let expected: unknown;
    for await (const message of direct.experimental.tasks.callToolStream({
      name,
      arguments: input,
    })) {
      if (message.type === "result") expected = message.result.content;
    }
    expect(expected).toMatchObject([{ text: expect.stringContaining("tides") }]);
    expect((await result).content).toEqual(expected);
  });
});
