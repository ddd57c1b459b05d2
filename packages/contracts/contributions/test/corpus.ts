import { existsSync, readdirSync, readFileSync } from "node:fs";

const root = new URL("../../../../../shared/corpus/intentic/", import.meta.url);

interface Case {
  name: string;
  bytes: Buffer;
  expected: { valid: boolean; powers: { key: string; sentence: string }[] };
}

/** Real manifests with the format's own results. Empty where the corpus is absent. */
export const corpus: Case[] = (existsSync(root) ? readdirSync(root, { withFileTypes: true }) : [])
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => ({
    name,
    bytes: readFileSync(new URL(`${name}/intentic-extension.json`, root)),
    expected: JSON.parse(readFileSync(new URL(`${name}/expected.json`, root), "utf8")),
  }));
