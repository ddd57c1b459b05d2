import type { ExtensionBundle, ToolPorts, ToolResult } from "@mortise/adapters";
import { definePackage } from "@mortise/manifest";
import type { JsonObject } from "@mortise/surfaces";

interface FixtureTool {
  readonly permission?: "allow" | "ask";
  readonly schema?: JsonObject;
  readonly run?: (ports: ToolPorts) => ToolResult | Promise<ToolResult>;
}

/** What the suite's trigger hides and shows again, to change the list. */
export const SPARE_TOOL = "test.spare";

const text = { type: "text", text: "Some text." };
// One pixel, and a WAV header with no samples.
const image = {
  type: "image",
  mimeType: "image/gif",
  data: "R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7",
};
const audio = {
  type: "audio",
  mimeType: "audio/wav",
  data: "UklGRiQAAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YQAAAAA=",
};
const resource = {
  type: "resource",
  resource: { uri: "test://note", mimeType: "text/plain", text: "A note." },
};

const returning = (...content: JsonObject[]): FixtureTool => ({
  run: () => ({ output: "See the content.", mcp: { content } }),
});

/** The gateway asks for approval, and that is the elicitation which the suite sees. */
const asking: FixtureTool = { permission: "ask" };

/** The schema that the suite looks for. */
const KEYWORDS = JSON.parse(`{
  "$schema": "https://json-schema.org/draft/2020-12/schema",
  "type": "object",
  "$defs": {
    "address": {
      "$anchor": "addressDef",
      "type": "object",
      "properties": { "street": { "type": "string" }, "city": { "type": "string" } }
    }
  },
  "properties": {
    "name": { "type": "string" },
    "address": { "$ref": "#/$defs/address" },
    "contactMethod": { "type": "string", "enum": ["phone", "email"] },
    "phone": { "type": "string" },
    "email": { "type": "string" }
  },
  "allOf": [{ "anyOf": [{ "required": ["phone"] }, { "required": ["email"] }] }],
  "if": { "properties": { "contactMethod": { "const": "phone" } }, "required": ["contactMethod"] },
  "then": { "required": ["phone"] },
  "else": { "required": ["email"] },
  "additionalProperties": false
}`) as JsonObject;

/** The tools that the suite calls by name. `test.simple_text` is served as `test_simple_text`. */
export function fixtureBundles(changeList: () => Promise<void>): ExtensionBundle[] {
  return [
    bundle("json", { schema_2020_12_tool: { schema: KEYWORDS } }),
    bundle("test", {
      simple_text: {},
      image_content: returning(image),
      audio_content: returning(audio),
      embedded_resource: returning(resource),
      multiple_content_types: returning(text, image, resource),
      error_handling: { run: () => Promise.reject(new Error("This tool always fails.")) },
      tool_with_progress: {
        async run(ports) {
          for (const progress of [0, 50, 100]) {
            ports.progress({ progress, total: 100 });
            await new Promise((resolve) => setTimeout(resolve, 50));
          }
          return { output: "Done." };
        },
      },
      logging_tool: {
        run(ports) {
          ports.log("info", "This is for the host's log alone.");
          return { output: "Logged." };
        },
      },
      custom_headers: {
        schema: {
          type: "object",
          properties: { region: { type: "string", "x-mcp-header": "Region" } },
        },
      },
      trigger_tool_change: { run: () => changeList().then(() => ({ output: "Changed." })) },
      spare: {},
      reconnection: {},
      elicitation: asking,
      streaming_elicitation: asking,
      input_required_result_elicitation: asking,
      input_required_result_request_state: asking,
      input_required_result_tampered_state: asking,
    }),
  ];
}

function bundle(id: string, tools: Readonly<Record<string, FixtureTool>>): ExtensionBundle {
  const entries = Object.entries(tools);
  const declarations = entries.map(
    ([name, { permission = "allow" }]) => `
      [[tools]]
      id = "${id}.${name}"
      description = "A fixture for the conformance suite."
      effects = []
      default_permission = "${permission}"
      input_schema_ref = "${name}.json"`,
  );
  const manifest = `
    schema_version = "mortise.extension.v1"
    id = "${id}"
    name = "Conformance"
    version = "1.0.0"
    description = "Fixtures for the conformance suite."
    trust = "first_party_requested"
    runtime = { kind = "first_party", service = "${id}" }
    ${declarations.join("\n")}`;
  const schemas = entries.map(
    ([name, { schema = { type: "object" } }]) => [`${name}.json`, JSON.stringify(schema)] as const,
  );
  const invoke = async (tool: string, ports: ToolPorts): Promise<ToolResult> =>
    tools[tool.slice(id.length + 1)]?.run?.(ports) ?? { output: text.text };

  return {
    ...definePackage({ "manifest.toml": manifest, ...Object.fromEntries(schemas) }),
    entrypoint: { bind: () => ({ tools: { invoke: ({ tool }, ports) => invoke(tool, ports) } }) },
  };
}
