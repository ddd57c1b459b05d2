import { describe, expect, it } from "vitest";
import { conditionHolds, type ConditionValues } from "./evaluate.js";

describe("conditions", () => {
  it.each<[string, ConditionValues, boolean]>([
    ["a", { a: "x" }, true],
    ["a", { a: "off" }, true],
    ["a", {}, false],
    ["a || b || c || d", { a: null, b: false, c: "", d: 0 }, false],
    ["a || b && c", { a: true }, true],
    ["(a || b) && c", { a: true }, false],
    ["!a && b", { a: true }, false],
    ["!a == 1", { a: 2 }, true],
    ["!!a", { a: 1 }, true],
    ["tab.kind-x == 'a \"b\"'", { "tab.kind-x": 'a "b"' }, true],
    ["a == '&&'", { a: "&&" }, true],
    ["a == 1.50", { a: "1.5" }, true],
    ["a == '1.50'", { a: 1.5 }, false],
    ["a == true", { a: "true" }, true],
    ["a != 'x'", {}, true],
    ["a in ['x', 2, false]", { a: "2" }, true],
    ["a not in['x','y']", { a: "y" }, false],
    ["a<2&&a<=1&&a>0&&a>=1", { a: 1 }, true],
    ["a < 1 || a > 1", { a: 1 }, false],
    ["a < 2", { a: "1" }, false],
    ["a < '2'", { a: 1 }, false],
    ["\n inside &&\tnote ", { inside: 1, note: 1 }, true],
    ["constructor || __proto__", {}, false],
  ])("%j over %j is %s", (when, values, expected) => {
    expect(conditionHolds(when, values)).toBe(expected);
  });

  it.each([
    ["", "character 1: expected a key"],
    ["true", "character 1: expected a key"],
    ["in", "character 1: expected a key"],
    ["a == b", "character 6: expected a quoted string"],
    ["a == -1", 'character 6: "-" has no meaning'],
    ["a == 1.", 'character 7: "." has no meaning'],
    ["a = 1", 'character 3: "=" has no meaning'],
    ["a == 'x", "character 6: close this quote"],
    ["a in []", "character 7: expected a quoted string"],
    ["a in [1,]", "character 9: expected a quoted string"],
    ["a not [1]", 'character 7: expected "in"'],
    ["(a", 'character 3: expected ")"'],
    ["a b", 'character 3: expected "&&"'],
    ["a &&", "character 5: expected a key"],
  ])("refuses %j and says where", (when, message) => {
    expect(() => conditionHolds(when, {})).toThrow(message);
  });

  it("nests 64 deep and no deeper", () => {
    const nested = (depth: number) => `${"(".repeat(depth)}a${")".repeat(depth)}`;
    expect(conditionHolds(nested(64), { a: 1 })).toBe(true);
    expect(() => conditionHolds(nested(65), {})).toThrow("at most 64 deep");
    expect(() => conditionHolds(`${"!".repeat(500_000)}a`, {})).toThrow("at most 64 deep");
  });

  it("takes a chain of any length", () => {
    expect(conditionHolds(`${"a || ".repeat(100_000)}b`, { b: true })).toBe(true);
  });
});
