import { toolId } from "@mortise/surfaces";
import { expect, it } from "vitest";
import type { ToolPorts } from "./adapter.js";
import { defineTools, type ToolContext } from "./define.js";
import { toolError } from "./error.js";

interface TidesTools {
  "tides.double": { input: { height: number }; output: number };
  "tides.fail": { input: Record<string, never>; output: null };
}

let seen: ToolContext | undefined;
const tools = defineTools<TidesTools>({
  "tides.double": ({ height }, context) => {
    seen = context;
    return height * 2;
  },
  "tides.fail": () => {
    throw toolError("rate_limited", "Wait a minute.");
  },
});

const ports = { fetch, state: {}, log: () => {} } as unknown as ToolPorts;
const caller = { user: "u1", account: {}, invocation: "i1", signal: new AbortController().signal };
const invoke = (tool: string, input = {}) =>
  tools.invoke({ tool: toolId.parse(tool), input, ...caller }, ports);

it("names the tools that it handles", () => {
  expect(tools.ids).toEqual(["tides.double", "tides.fail"]);
});

it("gives a handler its input, the ports and the caller, and returns its output", async () => {
  expect(await invoke("tides.double", { height: 2 })).toEqual({ output: 4 });
  expect(seen).toEqual({ ...ports, ...caller });
});

it("rejects with what a handler throws, even one that is not async", async () => {
  await expect(invoke("tides.fail")).rejects.toMatchObject({
    name: "MortiseError",
    code: "rate_limited",
    message: "Wait a minute.",
  });
});

it("refuses a tool that has no handler", async () => {
  await expect(invoke("tides.other")).rejects.toMatchObject({ code: "undeclared_tool" });
});
