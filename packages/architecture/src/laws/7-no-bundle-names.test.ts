import { expect, test } from "vitest";
import { one, packageAt, trial } from "../../test/tree.js";
import { noBundleNames } from "./7-no-bundle-names.js";

const { standing, plant } = trial(noBundleNames);

test("generic code names no bundle", () => {
  expect(standing).toEqual([]);
});

const ferry = {
  ...packageAt("bundles/ferry"),
  "bundles/catalog/src/planted.ts": 'export { ferry } from "@mortise/ferry";',
  "bundles/ferry/manifest.toml": `
    schema_version = "mortise.extension.v1"
    id = "ferry"
    name = "Ferry"
    version = "1.0.0"
    description = "Crossings."

    [[tools]]
    id = "ferry.times"
    description = "Lists crossings."
    effects = ["network"]
    default_permission = "allow"
    http = { method = "GET", url = "https://api.ferry.example/times" }`,
};

test.each([
  ["contracts/surfaces", 'const id = "memory.save";', "memory.save"],
  ["runtime/mcp", "const hint = `Try ${verb} memory_search.`;", "memory_search"],
  ["runtime/host", 'if (vendor === "github") retry();', "github"],
  ["runtime/host", "// api.github.com wants a user agent.", "api.github.com"],
  ["apps/cli", 'hint("npm install @mortise/memory");', "@mortise/memory"],
])("catches in %s: %s", (folder, code, name) => {
  expect(plant({ [`${folder}/src/planted.ts`]: code })).toEqual(one(`"${name}" belongs`));
});

test("takes the names from the manifests, so a new bundle's count at once", () => {
  const code = {
    "runtime/host/src/planted.ts": 'call("ferry.times", "https://api.ferry.example");',
  };
  expect(plant(code)).toEqual([]);
  expect(plant({ ...code, ...ferry })).toEqual([
    ...one("ferry.times"),
    ...one("api.ferry.example"),
  ]);
});

test.each([
  [
    "a development dependency",
    packageAt("runtime/host", { devDependencies: { "@mortise/memory": "*" } }),
  ],
  ["an app's dependency", packageAt("apps/cli", { dependencies: { "@mortise/memory": "*" } })],
  ["a test's import", { "runtime/host/test/planted.ts": 'import "@mortise/catalog";' }],
  [
    "a test's path",
    { "contracts/manifest/test/planted.ts": 'read("../../bundles/github/manifest.toml");' },
  ],
])("catches %s that needs a bundle", (_, planted) => {
  expect(plant(planted)).toEqual(one("is deleted"));
});

test("catches a bundle that the catalog leaves out", () => {
  expect(plant(packageAt("bundles/ferry"))).toEqual(one("does not list @mortise/ferry"));
});

test("lets ordinary words be, and tests name what they like", () => {
  const planted = {
    "runtime/host/src/planted.ts":
      'const section = "memory"; memory.save("Out of memory. Save less.");',
    "runtime/host/src/planted.test.ts": 'call("memory.save", "github");',
    "apps/cli/src/planted.ts": 'import { catalog } from "@mortise/catalog";',
  };
  expect(plant(planted)).toEqual([]);
});
