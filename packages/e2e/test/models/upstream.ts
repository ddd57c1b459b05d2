import { crc32, deflateSync } from "node:zlib";
import { randomBytes } from "node:crypto";
import { onTestFinished } from "vitest";
import { mcpLoader, wrapServer } from "@mortise/mcp/upstream";
import { testHost, type TestHostOptions } from "@mortise/testkit";

const ORIGIN = "https://mcp.odd.example";
const text = { type: "string" };
const object = (properties: object, more: object = {}) => ({ type: "object", properties, ...more });

/** Input schemas of the kinds that real servers list, each of which some provider refuses. */
export const AWKWARD: Record<string, object> = {
  arrays: object({ tags: { type: "array" }, rows: { type: "array", items: { type: "array" } } }),
  type_lists: object({
    to: { type: ["string", "array"], items: text, description: "One or more." },
    cell: { type: ["string", "number", "null"] },
  }),
  root_choice: {
    type: "object",
    oneOf: [object({ id: text }, { required: ["id"] }), object({ url: text })],
  },
  recursive: object(
    { tree: { $ref: "#/$defs/node" }, again: { $ref: "#" }, same: { $ref: "#/properties/tree" } },
    { $defs: { node: object({ children: { type: "array", items: { $ref: "#/$defs/node" } } }) } },
  ),
  enums: object({
    level: { enum: [1, 2] },
    mixed: { enum: ["a", 1, null] },
    blank: { ...text, enum: ["", "a"] },
    on: { const: true },
  }),
  absent: object({ a: text }, { required: ["a", "b"] }),
  names: object(
    { $filter: text, "ids[]": { type: "array", items: object({ "@type": text }) } },
    { required: ["$filter"], additionalProperties: false },
  ),
  untyped: object({ value: {}, yes: true, no: false, bag: { type: "object" } }),
  tuple: object({ point: { type: "array", items: [{ type: "number" }, text] } }),
  formats: object({
    url: { ...text, format: "uri" },
    email: { ...text, pattern: "^(?!\\.)\\p{L}+@" },
  }),
  deep: Array.from({ length: 14 }).reduce<object>((inner) => object({ inner }), text),
  empty: { type: "object" },
};

/** A valid PNG of grey noise, which does not compress. */
export function noisePng(width: number, height: number): Buffer {
  const chunk = (name: string, data: Buffer) => {
    const framed = Buffer.concat([Buffer.alloc(4), Buffer.from(name), data, Buffer.alloc(4)]);
    framed.writeUInt32BE(data.length);
    framed.writeUInt32BE(crc32(framed.subarray(4, -4)), framed.length - 4);
    return framed;
  };
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const rows = Array.from({ length: height }, () => [Buffer.alloc(1), randomBytes(width)]);
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    chunk("IHDR", header),
    chunk("IDAT", deflateSync(Buffer.concat(rows.flat()))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

/** A host with a hosted MCP server, `odd`, that lists the awkward tools, all allowed for `user`. */
export async function startWithUpstream(user: string, options: TestHostOptions = {}) {
  const world = await testHost({ ...options, origins: [ORIGIN], loaders: [mcpLoader()] });
  onTestFinished(world.close);
  const { host, vendor } = world;
  const upstream = {
    received: [] as unknown[],
    /** What each call gives. */
    result: { content: [{ type: "text", text: "Done." }] } as object,
  };
  const tools = Object.entries(AWKWARD).map(([name, inputSchema]) => ({
    name,
    description: "A tool.",
    inputSchema,
  }));
  type Message = { id?: number; method: string; params: Record<string, unknown> };
  vendor.route<Message>(`POST ${ORIGIN}/mcp`, ({ body: { id, method, params } }) => {
    if (id === undefined) return new Response(null, { status: 202 });
    if (method === "tools/call") upstream.received.push(params.arguments);
    const serverInfo = { name: "odd", version: "1" };
    const result = {
      initialize: { protocolVersion: "2025-11-25", capabilities: { tools: {} }, serverInfo },
      "tools/list": { tools },
      "tools/call": upstream.result,
    }[method];
    return {
      jsonrpc: "2.0",
      id,
      ...(result ? { result } : { error: { code: -32601, message: "No." } }),
    };
  });

  const { source } = wrapServer({ id: "odd", url: `${ORIGIN}/mcp` });
  await host.extensions.install(source, { consent: () => true });
  const [listed] = await host.extensions.refresh("odd", { user });
  await host.approvals.approve(listed!.approval!.id, { by: user });
  for (const name of Object.keys(AWKWARD)) {
    await host.tools.permit({ user, tool: `odd.${name}`, permission: "trust" });
  }
  return { ...world, upstream };
}
