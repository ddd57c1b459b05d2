import { existsSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { diffPowers } from "@mortise/powers";
import { listed, resolved, savedForms } from "../test/build.js";
import { parseManifest, parsePackage, surfacesOf, unsupportedSurfaces } from "./index.js";
import { declarationSchema } from "./schemas.js";

const root = new URL("../../../../../shared/corpus/ironclaw/", import.meta.url);
const read = (path: string) => readFileSync(new URL(path, root));

// The tools of `nearai-mcp` include its connection template.
const expected = [
  { name: "acme-messenger", dialect: "v3", tools: 17, kinds: ["tool", "channel", "auth"] },
  { name: "google-slides", dialect: "v3", tools: 14, kinds: ["tool", "auth"] },
  { name: "hacker-news", dialect: "v2", tools: 1, kinds: ["tool"] },
  { name: "market-data", dialect: "v2", tools: 1, kinds: ["tool"] },
  { name: "mem0", dialect: "v3", tools: 5, kinds: ["tool"] },
  { name: "memory-native", dialect: "v3", tools: 5, kinds: ["tool"] },
  { name: "nearai-mcp", dialect: "v3", tools: 2, kinds: ["tool", "auth"] },
  { name: "web-access", dialect: "v3", tools: 2, kinds: ["tool"] },
  { name: "web-app", dialect: "v3", tools: 0, kinds: ["channel"] },
];

describe.skipIf(!existsSync(root))(
  "IronClaw's manifests (skipped where the corpus is absent)",
  () => {
    test("are all listed here", () => {
      const folders = readdirSync(root, { withFileTypes: true }).filter((each) =>
        each.isDirectory(),
      );
      expect(folders.map(({ name }) => name).sort()).toEqual(expected.map(({ name }) => name));
    });

    describe.each(expected)("$name", ({ name, dialect, tools, kinds }) => {
      const bytes = () => read(`${name}/manifest.toml`);

      test("is valid, with its tools and kinds of surface", () => {
        const manifest = resolved(bytes());
        expect(manifest.schema_version).toBe(`reborn.extension_manifest.${dialect}`);
        expect(manifest.tools).toHaveLength(tools);
        expect([...new Set(surfacesOf(manifest).map(({ kind }) => kind))]).toEqual(kinds);
      });

      test("resolves to a record that fits the record's schema", () => {
        const { digest: _digest, powers: _powers, ...declaration } = resolved(bytes());
        expect(declarationSchema.parse(declaration)).toEqual(declaration);
      });

      test("has the same powers however it is saved", () => {
        const clean = resolved(bytes());
        for (const [, saved] of savedForms(bytes().toString())) {
          expect(diffPowers(clean, resolved(saved))).toEqual({ verdict: "equal", changes: [] });
        }
      });
    });

    test("a channel for the host's own web app is listed, and withheld with a warning", () => {
      const bytes = read("web-app/manifest.toml");
      expect(unsupportedSurfaces(resolved(bytes))).toMatchObject([
        { surface: { kind: "channel" } },
      ]);
      expect(listed(parseManifest(bytes), "warning")).toContain(
        "unsupported channel.delivery.transport",
      );
    });

    test("a folder that has its schemas lacks only its module and prompts", () => {
      const paths = readdirSync(new URL("google-slides/", root), {
        recursive: true,
        encoding: "utf8",
      })
        .filter((path) => /\.(json|toml)$/.test(path))
        .map((path) => path.replaceAll("\\", "/"));
      const files = new Map(paths.map((path) => [path, read(`google-slides/${path}`)]));
      const errors = listed(parsePackage(files)).map((error) => error.replace(/\[\d+\]/, "[]"));
      expect([...new Set(errors)]).toEqual([
        "missing_file runtime.module",
        "missing_file tools[].prompt_doc_ref",
      ]);
    });
  },
);
