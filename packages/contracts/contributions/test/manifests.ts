import { readFileSync } from "node:fs";
import type { ManifestIssue, ResolvedExtensionManifest } from "@mortise/manifest";
import { parseIntenticManifest } from "../src/index.js";

export const fixtureText = (name: string) =>
  readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), "utf8");

/** Values to set, by dotted path. `undefined` removes a key. */
export type Edits = Record<string, unknown>;

export function edited(base: object, edits: Edits): object {
  const copy = structuredClone(base);
  for (const [path, value] of Object.entries(edits)) {
    const keys = path.split(".");
    const last = keys.pop()!;
    const parent = keys.reduce((node, key) => Reflect.get(node, key), copy);
    if (value === undefined) Reflect.deleteProperty(parent, last);
    else Reflect.set(parent, last, value);
  }
  return copy;
}

/** Has every key of the format but a card's deprecated `mcp`. */
export const everything = (edits: Edits = {}) =>
  edited(JSON.parse(fixtureText("everything")), edits);

/** Serves tools through a card's deprecated `mcp`. */
export const cardTools = (edits: Edits = {}) =>
  edited(JSON.parse(fixtureText("card-tools")), edits);

export const minimal = (more: object = {}) => ({
  publisher: "acme",
  name: "tides",
  version: "1",
  engines: { intentic: "^2.0.0" },
  ...more,
});

export const parse = (json: unknown) => parseIntenticManifest(JSON.stringify(json, null, 2));

export function recordOf(json: unknown): ResolvedExtensionManifest {
  const result = parse(json);
  if (!result.ok) throw new Error(JSON.stringify(result.issues));
  return result.manifest;
}

export const brief = (issues: readonly ManifestIssue[]) =>
  issues.map(({ severity, code, path }) => `${severity} ${code} ${path}`.trim());

/** The powers that the format itself lists. */
export const listedPowers = ({ powers }: ResolvedExtensionManifest) =>
  powers.filter(({ implied }) => !implied).map(({ key, sentence }) => ({ key, sentence }));
