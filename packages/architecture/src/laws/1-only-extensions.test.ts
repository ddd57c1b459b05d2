import { expect, test } from "vitest";
import { one, packageAt, trial } from "../../test/tree.js";
import { onlyExtensions } from "./1-only-extensions.js";

const { standing, plant } = trial(onlyExtensions);

test("people install extensions and nothing else", () => {
  expect(standing).toEqual([]);
});

test.each([
  ['const surface = { kind: "trigger", id };', '"trigger" is reserved'],
  ['const surface = { id, kind: "file" as const };', '"file" is reserved'],
  ["export function installChannel() {}", "not installed by itself"],
  ["await host.tools.install(tool);", "not installed by itself"],
])("catches %s", (code, message) => {
  expect(plant({ "runtime/host/src/planted.ts": code })).toEqual(one(message));
});

test("catches a sixth surface kind", () => {
  const code = 'const SURFACE_KINDS = ["tool", "channel", "auth", "trigger", "file", "skill"];';
  expect(plant({ "contracts/surfaces/src/surface.ts": code })).toEqual(one("SURFACE_KINDS"));
});

test("catches a bundle that is no extension", () => {
  expect(plant(packageAt("bundles/planted"))).toEqual(one("manifest.toml"));
});

test("lets a message have a file, and an extension be installed", () => {
  const code = 'send({ kind: "file", name, bytes }); host.extensions.install(source);';
  expect(plant({ "runtime/host/src/planted.ts": code })).toEqual([]);
});
