import { describe, expect, it } from "vitest";
import { diffPowers } from "@mortise/powers";
import { corpus } from "../../test/corpus.js";
import { listedPowers } from "../../test/manifests.js";
import { parseIntenticManifest } from "../index.js";

describe.skipIf(corpus.length === 0)("real manifests (skipped where the corpus is absent)", () => {
  it.each(corpus)("$name gets the format's verdict and powers", ({ bytes, expected }) => {
    const result = parseIntenticManifest(bytes);
    const powers = result.ok ? listedPowers(result.manifest) : [];
    expect({ valid: result.ok, powers }).toEqual(expected);
  });

  it("a valid one draws no warning and equals its own stored copy", () => {
    const read = corpus.map(({ bytes }) => parseIntenticManifest(bytes)).filter((each) => each.ok);
    expect(read.length).toBeGreaterThan(0);
    for (const { manifest, issues } of read) {
      expect(issues).toEqual([]);
      const stored = JSON.parse(JSON.stringify(manifest));
      expect(diffPowers(stored, manifest)).toEqual({ verdict: "equal", changes: [] });
    }
  });
});
