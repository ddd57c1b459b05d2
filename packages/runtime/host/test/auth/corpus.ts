import { existsSync, readdirSync, readFileSync } from "node:fs";
import { parse } from "smol-toml";
import type { Table } from "./manifests.js";

const root = new URL("../../../../../../shared/corpus/ironclaw/", import.meta.url);

/** Each distinct recipe among IronClaw's manifests, as it is written. None without the corpus. */
export function corpusRecipes(): [string, Table][] {
  const recipes = (existsSync(root) ? readdirSync(root) : [])
    .map((folder) => new URL(`${folder}/manifest.toml`, root))
    .filter((file) => existsSync(file))
    .flatMap((file) => Object.entries((parse(readFileSync(file, "utf8")).auth ?? {}) as Table))
    .map(([vendor, recipe]): [string, Table] => [vendor, recipe as Table]);
  return [...new Map(recipes.map((entry) => [JSON.stringify(entry), entry])).values()];
}
