import { describe, expect, it } from "vitest";
import { unavailableImports } from "./bundle-imports.js";

describe("the bundle import check", () => {
  it("accepts the four provided modules", () => {
    const source = `import{h}from"vue";\nimport * as api from '@intentic/extension-api'
      export { Button } from "@intentic/extension-ui"; await import("@tanstack/vue-query")`;
    expect(unavailableImports(source)).toEqual({ files: [], packages: [] });
  });

  it("lists each specifier once: static, then dynamic, then bare imports", () => {
    const source = [
      'import "polyfill"',
      'const lazy = () => import( "./chunk.js" ), again = import("lodash")',
      'import { h } from "vue/dist/vue.js"',
      'export * from "/shared.js"',
      'import lodash from "lodash"',
    ].join("\r\n");
    expect(unavailableImports(source)).toEqual({
      files: ["/shared.js", "./chunk.js"],
      packages: ["vue/dist/vue.js", "lodash", "polyfill"],
    });
  });

  it("sees what the format's scan sees, comments included", () => {
    const source = 'import {\n a } from "a"\nimport "vue"; import b from "b"\n// import("c")';
    expect(unavailableImports(source).packages).toEqual(["c"]);
  });

  it.each(["import from ", "import(", "import \r", " ", "\n", 'import("a'])(
    "gets through megabytes of %j",
    (piece) => {
      expect(unavailableImports(piece.repeat(500_000)).files).toEqual([]);
    },
  );
});
