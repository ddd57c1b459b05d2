import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { formatIssue, parseManifest } from "./index.js";
import { nativeSchema } from "./schemas.js";
import { fieldsOf, type Schema } from "./shape/schema-tree.js";
import { recipe } from "./schema/auth.js";

const read = (path: string) => readFileSync(new URL(path, import.meta.url), "utf8");
const reference = read("../../../../docs/manifest.md");
const readme = read("../README.md");

const OPENING = `schema_version = "mortise.extension.v1"
id = "acme"
name = "Acme"
version = "1"
description = "Acme."
`;

test("every example in the reference is valid, with no warning", () => {
  const examples = [...reference.matchAll(/^```toml\n(.*?)^```/gms)].map(([, text = ""]) =>
    text.startsWith("schema_version") ? text : OPENING + text,
  );
  expect(examples.length).toBeGreaterThan(0);
  expect(examples.flatMap((text) => parseManifest(text).issues)).toEqual([]);
});

test("the reference names every key of the native dialect but those kept for IronClaw", () => {
  const inherited = new Set([
    "memory",
    "resource_profile",
    "max_message_chars",
    "activation_success_message",
    "default_mode_label",
    "alternate_mode_label",
  ]);
  const keysOf = (schema: Schema): string[] =>
    [...fieldsOf(schema)].flatMap(([key, field]) =>
      inherited.has(key) ? [] : [key, ...keysOf(field)],
    );
  const code = [...reference.matchAll(/```.*?```|`[^`]+`/gs)].join(" ");
  const named = new Set(code.split(/\W+/));
  const keys = [nativeSchema, recipe].flatMap(keysOf);
  expect(keys).toContain("max_pages");
  expect(keys.filter((key) => !named.has(key))).toEqual([]);
});

test("the README's manifest is valid, and its slip gives the message shown", () => {
  const [, source = ""] = /parseManifest\(`(.*?)`\)/s.exec(readme) ?? [];
  const [, shown] = /```text\n(.*)\n```/.exec(readme) ?? [];
  expect(parseManifest(source)).toMatchObject({ ok: true, issues: [] });
  const { issues } = parseManifest(source.replace("{harbour}", "{harbor}"));
  expect(issues.map((issue) => formatIssue(issue))).toEqual([shown]);
});
