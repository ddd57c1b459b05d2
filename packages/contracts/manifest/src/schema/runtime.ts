import * as z from "zod";
import { environmentName, modulePath, text } from "./scalars.js";

export const wasmRuntime = z.strictObject({
  kind: z.literal("wasm"),
  module: modulePath.describe("A WebAssembly component, run confined."),
});

export const scriptRuntime = z.strictObject({
  kind: z.literal("script"),
  module: modulePath.describe("One bundled JavaScript file, run confined."),
});

export const firstPartyRuntime = z.strictObject({
  kind: z.literal("first_party"),
  service: z.string().describe("Names code that the embedder passes to the host."),
});

export const runtime = z.discriminatedUnion("kind", [
  // Every tool is an `http` request, and no code of the extension runs.
  z.strictObject({ kind: z.literal("none") }),
  wasmRuntime,
  scriptRuntime,
  firstPartyRuntime,
  z.discriminatedUnion("transport", [
    z.strictObject({ kind: z.literal("mcp"), transport: z.literal("http"), url: text }),
    z.strictObject({
      kind: z.literal("mcp"),
      transport: z.literal("stdio"),
      command: text,
      args: z.array(z.string()).default([]),
      env: z.record(environmentName, z.string()).default({}),
    }),
  ]),
  // The server bundle and processes of an `intentic-extension.json`.
  z.strictObject({ kind: z.literal("contributed") }),
  // A runtime that only v2 has. It parses, and no host runs it.
  z.strictObject({ kind: z.literal("unsupported"), declared: text }),
]);
