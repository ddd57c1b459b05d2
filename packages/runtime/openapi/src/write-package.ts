import { formatManifest } from "@mortise/manifest";
import { proposeDestinations } from "@mortise/manifest/internal";
import type { Json, JsonObject } from "@mortise/surfaces";
import { toList } from "@mortise/surfaces/internal/json";
import { asObject, findMostCommon } from "./keywords.js";
import { claimUniqueName } from "./names.js";
import type { SignIn } from "./sign-in.js";
import type { Tool } from "./tool.js";

const MAX_INLINE_INPUT = 400;

export interface ExtensionInfo {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  readonly signIn: SignIn;
}

export interface WrittenPackage {
  readonly files: Map<string, string>;
  readonly tools: readonly (Tool & { readonly id: string })[];
}

/** `isTerse` makes room for more tools: each input schema goes into a file, and a tool's description is only its summary. */
export function writePackage(
  info: ExtensionInfo,
  tools: readonly Tool[],
  isTerse: boolean,
): WrittenPackage {
  const { id, name, description, signIn } = info;
  const files = new Map<string, string>();
  const names = new Set<string>();
  const powers = tools.map((tool) => declarePowers(tool, signIn));
  const defaults = findMostCommon(powers) ?? {};
  const named = tools.map((tool) => {
    const free = claimUniqueName(tool.name, names);
    return { ...tool, name: free, id: `${id}.${free}` };
  });

  const tables = named.map((tool, index) => {
    const input = toInputTable(tool.input, isTerse);
    const file = input ? undefined : `schemas/${tool.name}.json`;
    if (file) files.set(file, `${JSON.stringify(tool.input, undefined, 2)}\n`);
    const differing = Object.entries(powers[index] ?? {}).filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(defaults[key]),
    );
    const destinations = tool.writes ? proposeDestinations(tool.input, true) : [];
    return {
      id: tool.id,
      description: isTerse ? tool.summary : tool.description,
      ...Object.fromEntries(differing),
      destinations: destinations.length > 0 ? destinations : undefined,
      input,
      input_schema_ref: file,
      http: tool.http,
    };
  });

  const signed = tools.filter(({ scopes }) => scopes !== undefined);
  const scopes = [...new Set(signed.flatMap((tool) => tool.scopes ?? []))];
  const manifest = formatManifest({
    schema_version: "mortise.extension.v1",
    id,
    name,
    version: "0.1.0",
    description,
    ...(signed[0] && signIn.tables(name, scopes, signed[0].server)),
    tool_defaults: defaults,
    tools: tables,
  });
  files.set("manifest.toml", manifest);
  return { files, tools: named };
}

function declarePowers({ writes, scopes, server }: Tool, signIn: SignIn): JsonObject {
  return {
    effects: ["network", ...(scopes ? ["use_secret"] : []), ...(writes ? ["external_write"] : [])],
    default_permission: writes ? "ask" : "allow",
    credentials: scopes ? signIn.credentials(server, scopes) : [],
  };
}

/** Returns the manifest's short `input` table, or undefined if the schema needs a file of its own. */
function toInputTable(schema: JsonObject, isTerse: boolean): JsonObject | undefined {
  const inputs = Object.entries(asObject(schema.properties));
  const fits = inputs.every(
    ([, one]) => !isTerse && JSON.stringify(one).length <= MAX_INLINE_INPUT && !containsNull(one),
  );
  if (!fits || schema.$defs !== undefined) return undefined;
  const required = toList(schema.required);
  return Object.fromEntries(
    inputs.map(([name, one]) => {
      const optional = required.includes(name) ? undefined : true;
      return [name, { ...asObject(one), optional }];
    }),
  );
}

function containsNull(value: Json | undefined): boolean {
  return value === null || (typeof value === "object" && Object.values(value).some(containsNull));
}
