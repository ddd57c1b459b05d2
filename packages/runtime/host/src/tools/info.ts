import type { Permission } from "@mortise/manifest";
import type { Effect, JsonObject } from "@mortise/surfaces";
import { toModernSchema } from "../schemas/modern.js";
import { servedSchema } from "../schemas/served.js";
import type { ActiveTool } from "../snapshot/snapshot.js";
import { viewInfoOf, type ViewInfo } from "../views/view.js";
import { contractOf } from "./contract.js";
import { servedName } from "./names.js";
import { decide, type Decision } from "./permission.js";

/** A tool as one user has it. */
export interface ToolInfo {
  /** `<extension>.<tool>`, which is what `tools.call` takes. */
  readonly id: string;
  /** For a model: stable, unique, and at most 50 characters of `[A-Za-z0-9_-]`. */
  readonly name: string;
  /** The id of the extension that has it. */
  readonly extension: string;
  /** What people call it. */
  readonly title: string | undefined;
  /** What it does, for a model. */
  readonly description: string;
  /** The tool's prompt document. */
  readonly guidance: string | undefined;
  /** In a form that model APIs accept. A call is checked against the schema as it was written. */
  readonly inputSchema: JsonObject;
  /** Present only where a successful result is sure to match it. */
  readonly outputSchema: JsonObject | undefined;
  /** What it declares that a call may do. */
  readonly effects: readonly Effect[];
  /** What a call by this user leads to. */
  readonly permission: Decision;
  /** Present if a page shows its result. `views.get` gives the page. */
  readonly view: ViewInfo | undefined;
}

export function infoOf(
  { tool, extension, served }: ActiveTool,
  setting: Permission | undefined,
): ToolInfo {
  const {
    description,
    inputSchema,
    outputSchema = served?.definition?.outputSchema,
  } = contractOf(tool);
  return {
    id: tool.id,
    name: servedName(tool.id),
    extension: extension.id,
    title: served?.definition?.title,
    description,
    inputSchema: servedSchema(inputSchema, extension),
    outputSchema: outputSchema && servedOutput(outputSchema),
    guidance: tool.prompt_doc,
    effects: tool.effects,
    permission: decide(tool, setting),
    view: viewInfoOf(tool),
  };
}

const outputs = new WeakMap<JsonObject, JsonObject>();

function servedOutput(schema: JsonObject): JsonObject {
  const modern = outputs.get(schema) ?? toModernSchema(schema);
  outputs.set(schema, modern);
  return modern;
}
