import { basename, join } from "node:path";
import { isJsonList, isJsonObject, printable, type JsonObject } from "@mortise/surfaces";
import { invalid, readDocument, tryRead, valueAt, type ReadFile } from "./document.js";

// The settings in which Claude Code and Gemini CLI disable servers and tools, outside an entry.
const SERVERS_OFF = [
  ["disabledMcpServers"],
  ["disabledMcpjsonServers"],
  ["deniedMcpServers"],
  ["excludeMCPServers"],
  ["mcp", "excluded"],
];
const SERVERS_ON = [["allowedMcpServers"], ["allowMCPServers"], ["mcp", "allowed"]];
const TOOLS_OFF = [["excludeTools"], ["disabledTools"], ["tools", "exclude"]];

/** The top-level keys that are read here. */
export const SETTING_KEYS: readonly string[] = [...SERVERS_OFF, ...SERVERS_ON, ...TOOLS_OFF]
  .flatMap((keys) => keys.slice(0, 1))
  .concat("permissions");

interface Location {
  readonly path: string;
  readonly home: string;
  readonly workspace: string | undefined;
  readonly readFile: ReadFile;
}

/** Collects the settings that apply to a server, from its file and Claude Code's related files. */
export function collectSettings(document: JsonObject, location: Location): JsonObject[] {
  const { path, home, workspace } = location;
  const isClaudeCode = /^\.(mcp|claude)\.json$/.test(basename(path));
  const paths = [
    join(home, ".claude.json"),
    join(home, ".claude", "settings.json"),
    ...(workspace === undefined
      ? []
      : ["settings.json", "settings.local.json"].map((name) => join(workspace, ".claude", name))),
  ];
  const beside = isClaudeCode ? paths.filter((one) => one !== path) : [];
  return [document, ...beside.flatMap((one) => readIfPresent(one, location))].flatMap(
    (settings) => {
      const project = workspace === undefined ? null : valueAt(settings, ["projects", workspace]);
      return isJsonObject(project) ? [settings, project] : [settings];
    },
  );
}

/**
 * Returns the tools that the settings exclude or mark as asking. Throws if the server is disabled.
 */
export function applySettings(
  all: readonly JsonObject[],
  name: string,
): { excluded: string[]; asking: string[] } {
  const lists = (places: readonly string[][]): string[][] =>
    all.flatMap((settings) => places.flatMap((keys) => readList(settings, keys)));
  const isOff =
    lists(SERVERS_OFF).some((list) => list.includes(name)) ||
    lists(SERVERS_ON).some((list) => !list.includes(name));
  if (isOff) throw invalid("It is turned off in its client's settings.");

  const inRules = (kind: string): string[] =>
    lists([["permissions", kind]])
      .flat()
      .flatMap((rule) => readRule(rule, name));
  const listed = lists(TOOLS_OFF)
    .flat()
    .map((tool) => (tool.startsWith(`${name}__`) ? tool.slice(name.length + 2) : tool))
    .filter((tool) => /^[\w./*-]{1,128}$/.test(tool));
  return { excluded: [...inRules("deny"), ...listed], asking: [...new Set(inRules("ask"))] };
}

/** Describes the projects that disable a global server. Mortise cannot disable one per project. */
export function describeProjectExceptions(document: JsonObject, name: string): string[] {
  const projects = isJsonObject(document.projects) ? Object.entries(document.projects) : [];
  return projects.flatMap(([path, settings]) => {
    const off = isJsonObject(settings) ? settings.disabledMcpServers : undefined;
    return isJsonList(off) && off.includes(name)
      ? `It is turned off for ${printable(path)}. Mortise cannot turn it off for one project, so it is served there too.`
      : [];
  });
}

/** Returns this server's tools that a Claude Code rule, such as `mcp__wiki__erase`, matches. */
function readRule(rule: string, server: string): string[] {
  const prefix = `mcp__${server.replaceAll(/[^\w-]/g, "_")}`;
  if (rule === prefix || rule === "mcp__*") return ["*"];
  return rule.startsWith(`${prefix}__`) ? [rule.slice(prefix.length + 2).replace(/\(.*/s, "")] : [];
}

/**
 * Returns `[names]`, or `[]` if there is no list at these keys. An item may be `{ serverName }`.
 */
function readList(settings: JsonObject, keys: readonly string[]): string[][] {
  const list = valueAt(settings, keys);
  if (!isJsonList(list)) return [];
  const names = list.map((item) => (isJsonObject(item) ? item.serverName : item));
  if (names.every((name) => typeof name === "string")) return [names];
  throw invalid(
    `Its client's "${keys.join(".")}" has a rule that is not a name, so Mortise cannot tell whether it is allowed. Add it with "mortise install --mcp".`,
  );
}

function readIfPresent(path: string, { readFile }: Location): JsonObject[] {
  const content = tryRead(readFile, path);
  return content === undefined ? [] : [readDocument(content, path)];
}
