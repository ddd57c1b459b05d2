import { expect, test } from "vitest";
import { one, trial } from "../../test/tree.js";
import { retiredWords } from "./3-retired-words.js";

const { standing, plant } = trial(retiredWords);

test("no retired word is in source, manifests or docs", () => {
  expect(standing).toEqual([]);
});

const words = [
  ["Extension", "Kind"],
  ["Connectable", "Channel"],
  ["listConnectable", "Channels"],
  ["Channel", "Registry"],
  ["channel ", "registry"],
  ["Provider", "Id"],
  ["render", "Id"],
  ["slack_", "bot"],
  ["slack_", "personal"],
  ["wasm_", "channel"],
  ["channel_", "relay"],
  ["[channel", ".config]"],
].map((parts) => parts.join(""));

test.each(words)("catches %s in source, tests, manifests and docs", (word) => {
  const planted = {
    "runtime/host/src/planted.ts": `\nconst word = "${word}";`,
    "runtime/host/src/planted.test.ts": `\n// ${word}`,
    "bundles/planted/manifest.toml": `\nword = "${word}"`,
    "runtime/host/planted.md": `\nUse \`${word}\`.`,
  };
  expect(plant(planted)).toEqual(Object.keys(planted).flatMap((path) => one(`${path}:2`)));
});

test.each([
  ["bundles/planted/manifest.toml", 'kind = "channel"'],
  ["runtime/host/src/planted.ts", "show(extension.kind);"],
])("catches an extension with a kind in %s", (path, text) => {
  expect(plant({ [path]: text })).toEqual(one("no kind"));
});

test("lets a longer name start with a retired one, and a runtime have a kind", () => {
  const text = 'handle = "slack_bot_token"\n[runtime]\nkind = "wasm"';
  expect(plant({ "bundles/planted/manifest.toml": text })).toEqual([]);
});
