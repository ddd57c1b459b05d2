import { existsSync, readFileSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, resolve } from "node:path";
import * as z from "zod";
import {
  isJsonList,
  isJsonObject,
  MortiseError,
  printable,
  type Json,
  type JsonObject,
} from "@mortise/surfaces";
import { findFreeName } from "../wrap/keyring.js";
import type { ServerSpec } from "../wrap/server.js";
import { wrapServer } from "../wrap/wrap.js";
import { invalid, readDocument, valueAt } from "./document.js";
import { describeUnreadKey, readEntry } from "./entry.js";
import { readToolLists } from "./restrictions.js";
import {
  applySettings,
  collectSettings,
  describeProjectExceptions,
  SETTING_KEYS,
} from "./settings.js";
import { readHostedServer, readLocalServer } from "./server-spec.js";
import { Variables, type Input, type MissingVariable } from "./variables.js";

/** Options for `readClientConfig`. */
export interface ClientConfigOptions {
  /** The file's path, which identifies the client and the project that its servers run in. */
  readonly path: string;
  /** Reads only the servers with these names. An unknown name throws `unknown_server`. */
  readonly only?: readonly string[];
  /** Values for the `missing` variables of skipped servers, keyed by variable. */
  readonly answers?: Readonly<Record<string, string>>;
  /** The user's home folder. The default is the current user's. */
  readonly home?: string;
  /** Values for `${NAME}`, `${NAME:-default}` and `${env:NAME}`. The default is `process.env`. */
  readonly env?: Readonly<Record<string, string | undefined>>;
  /**
   * Reads a server's `envFile` and the client's other settings files. The default reads the disk.
   */
  readonly readFile?: (path: string) => Uint8Array | string;
}

/** The location of a server in a client's configuration file. Every field is safe to print. */
export interface ClientEntry {
  /** The server's name in the file. */
  readonly name: string;
  /** The JSON keys that lead to the entry, such as `["mcpServers", "tides"]`. */
  readonly keys: readonly string[];
  /** The project folder, for an entry under `projects` in Claude Code's `~/.claude.json`. */
  readonly project: string | undefined;
}

/** An entry that Mortise can install. */
export interface ImportableServer extends ClientEntry {
  /**
   * Pass this to `wrapServer`. It contains the entry's secrets, and its id is unique in the file.
   */
  readonly server: ServerSpec;
  /** One sentence for each part of the entry that has no effect in Mortise. */
  readonly ignored: readonly string[];
}

/** An entry that Mortise cannot install. */
export interface SkippedServer extends ClientEntry {
  /** A sentence for the user that says why the entry was skipped. */
  readonly reason: string;
  /** Variables that have no value. Read the file again with `answers` to supply them. */
  readonly missing: readonly MissingVariable[];
}

/** The servers in a client's configuration file. */
export interface ClientConfig {
  /** The entries that can be installed, in the file's order. */
  readonly servers: readonly ImportableServer[];
  /** The entries that cannot be installed. */
  readonly skipped: readonly SkippedServer[];
  /** One sentence for each top-level key that has no effect in Mortise. */
  readonly ignored: readonly string[];
}

const SERVER_TABLES = [["mcpServers"], ["servers"], ["mcp", "servers"], ["mcp.servers"]];
const OTHER_KEYS = ["$schema", "inputs", "mcp.inputs", "projects"];

const input = z.object({
  id: z.string(),
  description: z.string().optional().catch(undefined),
  password: z.boolean().optional().catch(undefined),
  default: z.string().optional().catch(undefined),
});

/**
 * Reads the servers from the configuration file of an MCP client, such as Claude Code or Cursor.
 * An invalid entry is skipped with a reason. A file that is not JSON throws `invalid_config`.
 */
export function readClientConfig(
  content: Uint8Array | string,
  options: ClientConfigOptions,
): ClientConfig {
  const { home = homedir(), env = process.env, answers = {}, readFile = readFileSync } = options;
  const path = resolve(options.path);
  const document = readDocument(content, path);
  const inputs = readInputs(document);
  const takesBareNames = basename(dirname(path)) === ".gemini";
  const settingsByWorkspace = new Map<string | undefined, JsonObject[]>();
  const servers: ImportableServer[] = [];
  const skipped: SkippedServer[] = [];

  for (const { keys, project, raw } of listEntries(document, path)) {
    const name = printable(keys.at(-1) ?? "");
    const where = { name, keys: keys.map(printable), project: project && printable(project) };
    const workspace = project ?? findWorkspace(path, home);
    const variables = new Variables({ env, home, workspace, inputs, answers, takesBareNames });
    try {
      const { entry, given, ignored } = readEntry(raw);
      const settings =
        settingsByWorkspace.get(workspace) ??
        collectSettings(document, { path, home, workspace, readFile });
      settingsByWorkspace.set(workspace, settings);
      const outside = applySettings(settings, keys.at(-1) ?? "");
      const tools = readToolLists(given, outside.excluded);
      const context = { variables, home, workspace, base: workspace ?? dirname(path), readFile };
      const fields = entry.url?.trim()
        ? readHostedServer(entry, context)
        : readLocalServer(entry, context);
      const names = variables.missing.map(({ variable }) => `\${${printable(variable)}}`);
      if (names.length > 0) throw invalid(`It needs a value for ${names.join(" and ")}.`);
      const id = findFreeName(toExtensionId(name), "-", (one) =>
        servers.some(({ server }) => server.id === one),
      );
      const server = {
        id,
        name: name.trim() || id,
        project:
          workspace && (existsSync(workspace) ? realpathSync(workspace) : resolve(workspace)),
        ...fields,
        ...tools,
        askTools: outside.asking,
        secrets: variables.secrets,
      };
      wrapServer(server);
      const exceptions = project ? [] : describeProjectExceptions(document, keys.at(-1) ?? "");
      servers.push({ ...where, server, ignored: [...ignored, ...exceptions] });
    } catch (error) {
      if (!MortiseError.is(error)) throw error;
      skipped.push({ ...where, reason: error.message, missing: variables.missing });
    }
  }
  const config = { servers, skipped, ignored: listUnreadKeys(document, path) };
  return options.only ? selectServers(config, options.only, path) : config;
}

function selectServers(
  { servers, skipped, ignored }: ClientConfig,
  only: readonly string[],
  path: string,
): ClientConfig {
  const names = [...servers, ...skipped].map(({ name }) => name);
  const unknown = only.find((name) => !names.includes(name));
  if (unknown !== undefined) {
    const message = `${path} has no server "${unknown}". It has: ${names.join(", ") || "none"}.`;
    throw new MortiseError("unknown_server", message);
  }
  const isSelected = ({ name }: ClientEntry): boolean => only.includes(name);
  return { servers: servers.filter(isSelected), skipped: skipped.filter(isSelected), ignored };
}

function listEntries(
  document: JsonObject,
  path: string,
): { keys: string[]; project: string | undefined; raw: Json | undefined }[] {
  const projects = isJsonObject(document.projects) ? Object.keys(document.projects) : [];
  const tables = [...SERVER_TABLES, ...projects.map((one) => ["projects", one, "mcpServers"])];
  return tables.flatMap((keys) => {
    const table = valueAt(document, keys) ?? {};
    if (!isJsonObject(table)) {
      throw invalid(`In ${path}, "${printable(keys.join("."))}" must map names to servers.`);
    }
    const project = keys[0] === "projects" ? keys[1] : undefined;
    return Object.entries(table).map(([name, raw]) => ({ keys: [...keys, name], project, raw }));
  });
}

function readInputs(document: JsonObject): Map<string, Input> {
  const lists = [["inputs"], ["mcp", "inputs"], ["mcp.inputs"]].map((at) => valueAt(document, at));
  const all = lists.filter(isJsonList).flat();
  const valid = all.flatMap((one) => input.safeParse(one).data ?? []);
  return new Map(valid.map((one) => [one.id, one]));
}

/** Lists unknown keys. In a general settings file, only those that may concern MCP are listed. */
function listUnreadKeys(document: JsonObject, path: string): string[] {
  const known = [...SERVER_TABLES.map(([key]) => key), ...SETTING_KEYS, ...OTHER_KEYS];
  const isForMcp = /mcp/i.test(basename(path));
  return Object.keys(document)
    .filter((key) => !known.includes(key) && (isForMcp || /mcp|tools/i.test(key)))
    .map(describeUnreadKey);
}

function findWorkspace(path: string, home: string): string | undefined {
  const folder = dirname(path);
  if (basename(path) === ".mcp.json") return folder;
  const isProject = /^\.(vscode|cursor|gemini|roo)$/.test(basename(folder));
  return isProject && resolve(dirname(folder)) !== resolve(home) ? dirname(folder) : undefined;
}

function toExtensionId(name: string): string {
  const plain = name.normalize("NFKD").replaceAll(/\p{M}/gu, "").toLowerCase();
  return (plain.match(/[a-z0-9][a-z0-9_]*/g) ?? ["server"]).join("-").slice(0, 64);
}
