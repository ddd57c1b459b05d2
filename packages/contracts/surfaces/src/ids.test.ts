import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { extensionId, handle, toolId, vendorId } from "./ids.js";

describe.each(Object.entries({ extensionId, vendorId, handle }))("%s", (_name, schema) => {
  it.each(["a", "7zip", "acme-desk", "acme_desk.v2", "a".repeat(128)])("takes %s", (id) => {
    expect(schema.parse(id)).toBe(id);
  });

  it.each(["", "Acme", "-a", ".a", "a.", "a..b", "a b", "a/b", "é", "a\n", "a".repeat(129)])(
    "refuses %j",
    (id) => expect(schema.safeParse(id).success).toBe(false),
  );
});

describe("toolId", () => {
  it.each(["tides.forecast", "google-docs.read_content", "a.b.c"])("takes %s", (id) => {
    expect(toolId.parse(id)).toBe(id);
  });

  it.each(["forecast", "tides.", ".forecast", "tides.Forecast", "tides._x"])("refuses %j", (id) => {
    expect(toolId.safeParse(id).error?.message).toContain("<extension id>.<name>");
  });
});

it("keeps each sort of id apart, to the compiler too", () => {
  const tsc = fileURLToPath(
    new URL("../../../../node_modules/typescript/bin/tsc", import.meta.url),
  );
  const cwd = new URL("../test/types", import.meta.url);
  const { status, stdout } = spawnSync(process.execPath, [tsc], { cwd, encoding: "utf8" });
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
});
