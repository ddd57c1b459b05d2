import type { Effect, JsonObject } from "@mortise/surfaces";
import type { SourceTool } from "../dialects/native/tool.js";
import type { KeyPath } from "../issues/key-path.js";
import type { Report } from "../issues/report.js";
import { quote } from "../issues/wording.js";
import { attempt, attemptAll, each } from "../shape/unreadable.js";
import type { Context } from "./context.js";
import { noRepeats } from "./repeats.js";

/** What a tool has in every dialect. */
type ToolBasics = Omit<SourceTool, "credentials">;

export function checkToolBasics(tool: ToolBasics, path: KeyPath, { report }: Context): void {
  each(tool, "effects", path, noRepeats(report, "effect"));
  const distinctTarget = noRepeats(report, "target");
  each(tool, "network_targets", path, ({ scheme, host_pattern: host, port }, at) => {
    const origin = `${scheme ? `${scheme}://` : ""}${host}${port === undefined ? "" : `:${port}`}`;
    distinctTarget(origin.toLowerCase(), at);
  });
  attemptAll(
    () => {
      if (tool.network_targets.length === 0) return;
      requireEffect(tool.effects, "network", [...path, "effects"], report, "A network target");
    },
    () => {
      if (tool.description.trim() !== "" || tool.standard_op !== undefined) return;
      const message = "Say what the tool does; only a standard_op may leave this blank.";
      report.error("invalid_value", [...path, "description"], message);
    },
  );
}

export function checkToolPrefix(
  id: string,
  extension: string,
  path: KeyPath,
  report: Report,
): void {
  if (id.startsWith(`${extension}.`)) return;
  const fixed = `${extension}.${id.slice(id.lastIndexOf(".") + 1)}`;
  const message = `A tool's id starts with its extension's id. Write ${quote(fixed)}.`;
  report.error("foreign_tool_id", path, message);
}

/** `subject` is what calls for the effect, as the start of a sentence. */
export function requireEffect(
  effects: readonly Effect[],
  effect: Effect,
  path: KeyPath,
  report: Report,
  subject: string,
): void {
  if (effects.includes(effect)) return;
  const message = `${subject} needs the "${effect}" effect. Add it to "effects".`;
  report.error("missing_effect", path, message);
}

/** Reads the files that a tool names. Those for which `mayBeAbsent` holds need not exist. */
export function loadToolFiles(
  tool: ToolBasics,
  path: KeyPath,
  context: Context,
  mayBeAbsent: (ref: string) => boolean = () => false,
): void {
  const { assets } = context;
  for (const key of ["input_schema_ref", "output_schema_ref", "prompt_doc_ref"] as const) {
    attempt(() => {
      const ref = tool[key];
      const at = [...path, key];
      if (ref === undefined || (!assets.has(ref) && mayBeAbsent(ref))) return;
      if (key === "prompt_doc_ref") return assets.loadPrompt(ref, at);
      assets.loadSchema(ref, at);
      checkJsonSchema(assets.schema(ref), key, path, context);
    });
  }
}

/** `key` is the key of the tool that the schema came from. */
export function checkJsonSchema(
  schema: JsonObject | undefined,
  key: string,
  path: KeyPath,
  { report, checkSchema }: Context,
): void {
  if (!schema) return;
  // Reads every value first, so that the host's checker never meets an unreadable one.
  Object.values(schema);
  const problem =
    key.startsWith("input") && ![schema.type ?? "object"].flat().includes("object")
      ? 'A tool\'s arguments are an object. Write type = "object".'
      : checkSchema?.(schema);
  if (problem !== undefined) report.error("invalid_schema", [...path, key], problem);
}

/** A lone manifest may be a work in progress, but a package that offers nothing cannot be used. */
export function reportNoSurfaces({ report, assets }: Context): void {
  const message = "The extension offers nothing. Declare a tool or a channel.";
  if (assets.isPackage) report.error("no_surfaces", [], message);
  else report.warn("no_surfaces", [], message);
}
