import * as z from "zod";
import { vendorId } from "@mortise/surfaces";
import { target } from "../../schema/address.js";
import { credential } from "../../schema/credential.js";
import { declaration } from "../../schema/record.js";
import { firstPartyRuntime, wasmRuntime } from "../../schema/runtime.js";
import { json, jsonObject, text } from "../../schema/scalars.js";
import { tool } from "../../schema/tool.js";
import { identity } from "../native/manifest.js";
import { nativeTool } from "../native/tool.js";
import { V2 } from "../versions.js";
import { foreignInjection, foreignTool, lenient } from "./shared.js";

export const TOOLS_CONTRACT = "ironclaw.capability_provider/v1";
export const TOOLS_SECTION = "capability_provider.tools";
export const ADAPTER_CONTRACT = "ironclaw.product_adapter/v1";
export const ADAPTER_SECTION = "product_adapter";

const args = z.array(z.string()).optional();
const address = z.string().regex(/^https?:\/\/\S+$/, "Write an http:// or https:// URL.");

const v2Runtime = z.discriminatedUnion("kind", [
  wasmRuntime,
  firstPartyRuntime.extend({ service: text }),
  z.strictObject({ kind: z.literal("system"), service: text }),
  z.strictObject({
    kind: z.literal("script"),
    runner: text,
    command: text,
    args,
    image: text.optional(),
  }),
  z.discriminatedUnion("transport", [
    z.strictObject({ kind: z.literal("mcp"), transport: z.literal("stdio"), command: text, args }),
    z.strictObject({
      kind: z.literal("mcp"),
      transport: z.enum(["http", "sse"]),
      url: address,
      args,
    }),
  ]),
]);

const setup = z.object({ kind: z.string(), scopes: z.array(z.string()).default([]) });

const v2Credential = credential.pick({ handle: true, required: true }).extend({
  source: z
    .discriminatedUnion("type", [
      z.object({ type: z.literal("secret_handle") }),
      z.object({
        type: z.literal("product_auth_account"),
        provider: vendorId,
        setup: setup.prefault({ kind: "manual_token" }),
      }),
    ])
    .prefault({ type: "secret_handle" }),
  provider_scopes: credential.shape.scopes,
  audience: lenient(target).extend({ scheme: credential.shape.audience.unwrap().shape.scheme }),
  target: foreignInjection,
});

const capability = foreignTool.extend({
  visibility: tool.shape.visibility.unwrap(),
  input_schema_ref: nativeTool.shape.input_schema_ref.unwrap(),
  required_host_ports: tool.shape.required_host_ports,
  runtime_credentials: z.array(v2Credential).default([]),
});

const hostApi = declaration.shape.host_apis
  .unwrap()
  .element.extend({ id: z.enum([TOOLS_CONTRACT, ADAPTER_CONTRACT]) });

/** IronClaw's v2 manifest. */
export const v2Manifest = z.strictObject({
  schema_version: z.literal(V2),
  ...identity.shape,
  runtime: v2Runtime,
  host_api: z.array(hostApi).min(1),
  capability_provider: z
    .strictObject({ tools: z.strictObject({ capabilities: z.array(capability).min(1) }) })
    .optional(),
  product_adapter: jsonObject.optional(),
  capabilities: z.array(json).max(0, `Move these to [[${TOOLS_SECTION}.capabilities]].`).optional(),
  hooks: z
    .array(z.object({ id: text }).catchall(json))
    .max(32)
    .default([]),
  x: identity.shape.metadata,
});

export type V2Source = z.output<typeof v2Manifest>;
export type Capability = z.output<typeof capability>;
export type V2Credential = z.output<typeof v2Credential>;
