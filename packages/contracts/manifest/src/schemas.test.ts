import { Ajv } from "ajv";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { unmarkedLeaves } from "@mortise/powers";
import { stripMeanings } from "@mortise/powers/internal";
import { edit, tidesText } from "../test/build.js";
import { nativeChannel, nativeHttp, nativeMcp, nativeStdio } from "../test/samples.js";
import { nativeManifest } from "./dialects/native/manifest.js";
import { nativeTool, toolDefaults } from "./dialects/native/tool.js";
import * as schemas from "./schemas.js";
import { readToml } from "./toml/read-toml.js";

test.each(Object.entries(schemas))("every leaf of %s has a meaning", (_, schema) => {
  expect(unmarkedLeaves(schema)).toEqual([]);
});

describe("the JSON Schema for editors", () => {
  // An editor sees the file as written, where a tool may leave any key to [tool_defaults].
  const { id, standard_op } = nativeTool.shape;
  const asWritten = nativeManifest
    .extend({ tools: z.array(toolDefaults.extend({ id, standard_op })).optional() })
    .meta({ title: "Mortise manifest.toml" });
  const published = z.toJSONSchema(asWritten, {
    io: "input",
    target: "draft-7",
    unrepresentable: "any",
    override: stripMeanings,
  });
  const validate = new Ajv({ strict: false }).compile(published);
  const accepts = (base: object, edits = {}) =>
    validate(JSON.parse(JSON.stringify(edit(base, edits))));

  test("is current", async () => {
    await expect(`${JSON.stringify(published, null, 2)}\n`).toMatchFileSnapshot(
      "../manifest.schema.json",
    );
  });

  test("accepts native manifests", () => {
    const all = [readToml(tidesText).data, nativeHttp, nativeChannel, nativeMcp, nativeStdio];
    expect(all.map((manifest) => accepts(manifest))).toEqual(all.map(() => true));
  });

  test("accepts a tool that leaves required keys to the defaults", () => {
    const edits = {
      tool_defaults: { default_permission: "ask", http: { method: "GET" } },
      "tools.0.default_permission": undefined,
      "tools.0.http.method": undefined,
    };
    expect(accepts(nativeHttp, edits)).toBe(true);
  });

  test.each([
    { "tools.0.efects": [] },
    { "tools.0.http.method": "FETCH" },
    { "tools.0.credentials.0.audience.host": "*.acme.example" },
    { "tools.0.input_schema_ref": "a b" },
    { name: undefined },
  ])("refuses %o", (edits) => {
    expect(accepts(nativeHttp, edits)).toBe(false);
  });

  test("carries help text and no meanings", () => {
    const text = JSON.stringify(published);
    expect(text).toContain("The only destination that gets the secret.");
    expect(text).not.toMatch(/"(reach|power)":/);
  });
});
