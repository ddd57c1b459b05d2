import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { diffOf } from "../../test/versions.js";
import { power, reach, type Meaning } from "../index.js";

const holder = (field: z.ZodType) =>
  z.object({ field: field.optional() }).meta(power({ key: "k", sentence: "it" }));

function verdict(meaning: Meaning, before: unknown, after: unknown) {
  return diffOf(holder(z.unknown().meta(meaning)), { field: before }, { field: after }).verdict;
}

type Row = [name: string, meaning: Meaning, a: unknown, b: unknown];

const ranked = reach("rank", { ranks: [["deny"], ["ask", "confirm"], ["allow"]] });
const [origin, route] = [reach("origin"), reach("route")];

describe("orderings", () => {
  it.each<Row>([
    ["same", reach("same"), { a: 1, b: [2] }, { b: [2], a: 1 }],
    ["same", reach("same", { default: 443 }), undefined, 443],
    ["notice", reach("notice"), { a: "old" }, { b: "new" }],
    ["caseless", reach("caseless"), "X-Key", "x-key"],
    ["grant", reach("grant"), false, undefined],
    ["subset", reach("subset"), ["a", "b"], ["b", "a", "a"]],
    ["subset", reach("subset"), [], undefined],
    ["rank", ranked, "ask", "confirm"],
    ["effects", reach("effects"), ["dispatch_capability", "network"], ["network"]],
    ["origin", origin, { host: "A.example" }, { host: "a.example", scheme: "https", port: 443 }],
    ["url", reach("url"), "https://A.example:443/Path", "https://a.example/Path"],
    ["route", route, "get  /a/*", "GET /a/*"],
  ])("%s finds two spellings equal (%#)", (_name, meaning, a, b) => {
    expect([verdict(meaning, a, b), verdict(meaning, b, a)]).toEqual(["equal", "equal"]);
  });

  it.each<Row>([
    ["grant", reach("grant"), true, false],
    ["grant", reach("grant"), { path: "/a" }, undefined],
    ["restriction", reach("restriction"), undefined, true],
    ["restriction", reach("restriction", { off: "none" }), "none", "hmac"],
    ["subset", reach("subset"), ["a", "b"], ["b"]],
    ["atMost", reach("atMost"), 10, 0],
    ["atMost", reach("atMost"), undefined, 10],
    ["rank", ranked, "allow", "deny"],
    ["effects", reach("effects"), ["network", "use_secret"], ["network"]],
    ["origin", origin, "*", "*.a.example"],
    ["origin", origin, "wss://*.a.example", "wss://b.a.example"],
    ["origin", origin, { host_pattern: "*.a.example" }, { host_pattern: "{account.x}.a.example" }],
    ["route", route, "GET /a/*", "GET /a/b"],
    ["route", route, "GET /a/*", "GET /a/b-*"],
    ["route", route, "GET /*", "GET /**"],
  ])("%s narrows one way and widens the other (%#)", (_name, meaning, a, b) => {
    expect([verdict(meaning, a, b), verdict(meaning, b, a)]).toEqual(["narrowed", "widened"]);
  });

  it.each<Row>([
    ["same", reach("same"), ["a", "b"], ["b", "a"]],
    ["same", reach("same"), JSON.parse('{"__proto__":1}'), {}],
    ["grant", reach("grant"), "a", "b"],
    ["subset", reach("subset"), "a", ["a"]],
    ["rank", ranked, "deny", "unheard-of"],
    ["effects", reach("effects"), ["financial"], []],
    ["effects", reach("effects"), ["external_write"], []],
    ["origin", origin, "*.example", "a.b.example"],
    ["origin", origin, "*.a.example", "a.example"],
    ["origin", origin, { host: "a.example" }, { host: "a.example", scheme: "http" }],
    ["origin", origin, { host: "a.example" }, { host: "a.example", port: 8443 }],
    ["origin", origin, { host: "a.example" }, { host: "a.example", insecure: true }],
    ["url", reach("url"), "https://a.example/Path", "https://a.example/path"],
    ["route", route, "GET /a", "HEAD /a"],
    ["route", route, "GET /a/*", "GET /a/"],
    ["route", route, "GET /a/*", "GET /a/b/c"],
  ])("%s widens both ways when neither holds the other (%#)", (_name, meaning, a, b) => {
    expect([verdict(meaning, a, b), verdict(meaning, b, a)]).toEqual(["widened", "widened"]);
  });

  it("never lets a route cover one that matches a path it does not", () => {
    const pattern = fc.string({ unit: fc.constantFrom("a", "b", "*", "*", "/"), maxLength: 4 });
    const longer = (paths: string[]) =>
      paths.flatMap((p) => ["a", "b", "c", "/"].map((c) => p + c));
    const paths = [0, 1, 2, 3].reduce((all) => ["", ...longer(all)], [""]);
    const matcher = (glob: string) => new RegExp(`^${glob.replaceAll("*", "[^/]+")}$`);
    const covered = fc
      .sample(fc.tuple(pattern, pattern), { seed: 1, numRuns: 3000 })
      .filter(([a, b]) => a !== b && verdict(route, `GET /${a}`, `GET /${b}`) !== "widened");

    expect(covered.length).toBeGreaterThan(50);
    for (const [a, b] of covered) {
      const [outer, inner] = [matcher(a), matcher(b)];
      expect(paths.filter((path) => inner.test(path) && !outer.test(path))).toEqual([]);
    }
  });
});

describe("a table where the most specific entry wins", () => {
  const entry = (secret: string, more: object = {}) => {
    const base = { scheme: "https", host: "a.example", methods: ["post"] };
    return { ...base, paths: [], path_prefixes: [], secret, ...more };
  };
  const table = (before: object[], after: object[]) =>
    verdict(reach("mostSpecific"), before, after);
  const [exact, prefix] = [{ paths: ["/a/b"] }, { path_prefixes: ["/a/"] }];

  it("narrows from any path to a prefix to an exact path", () => {
    expect(table([entry("x")], [entry("x", prefix)])).toBe("narrowed");
    expect(table([entry("x", prefix)], [entry("x", exact)])).toBe("narrowed");
    expect(table([entry("x", exact)], [entry("x", prefix)])).toBe("widened");
    expect(table([entry("x", { path_prefixes: ["/"] })], [entry("x")])).toBe("widened");
  });

  it("widens when removing an entry exposes a broader one's secret", () => {
    expect(table([entry("x", prefix), entry("y", exact)], [entry("x", prefix)])).toBe("widened");
    expect(table([entry("x", prefix), entry("x", exact)], [entry("x", prefix)])).toBe("equal");
  });

  it("minds order only between entries that tie", () => {
    const [x, y, wide] = [entry("x", exact), entry("y", exact), entry("z", prefix)];
    expect([table([x, wide], [wide, x]), table([x, y], [y, x])]).toEqual(["equal", "widened"]);
  });
});

describe("a JSON Schema", () => {
  const schema = reach("schema");
  const closed = (properties: object, more: object = {}) => {
    return { type: "object", properties, additionalProperties: false, ...more };
  };
  const text = { type: "string" };

  it.each([
    ["a tighter bound", { maximum: 7 }, { maximum: 3 }],
    ["a new bound", text, { ...text, minLength: 1, pattern: "^a" }],
    ["a smaller enum", { enum: ["a", "b"] }, { enum: ["b"] }],
    ["integers for numbers", { type: ["number", "null"] }, { type: "integer" }],
    ["tighter items", { items: { maxLength: 9 } }, { items: { maxLength: 8 } }],
    ["a property made required", closed({ a: text }), closed({ a: text }, { required: ["a"] })],
    ["a property removed from a closed object", closed({ a: text }), closed({})],
    ["an object closed", { type: "object" }, closed({})],
    ["a property named like an annotation", closed({ title: text }), closed({})],
  ])("narrows by %s, and widens the other way", (_name, a, b) => {
    expect([verdict(schema, a, b), verdict(schema, b, a)]).toEqual(["narrowed", "widened"]);
  });

  const negated = (maximum: number) =>
    closed({ a: { maximum } }, { not: { $ref: "#/properties/a" } });
  const patterned = { patternProperties: { "^a": true } };

  it.each<[string, object, object]>([
    ["a changed default", { default: 1 }, { default: 2 }],
    ["a removed property that had a default", closed({ dry: { default: true } }), closed({})],
    ["a property removed from an open object", { properties: { a: text } }, {}],
    ["a property left to a pattern", closed({ a: text }, patterned), closed({}, patterned)],
    ["a tighter bound under not", { not: { maximum: 9 } }, { not: { maximum: 1 } }],
    ["a tighter part that a reference negates", negated(9), negated(1)],
    ["wording inside a constant", { const: { title: "a" } }, { const: { title: "b" } }],
    ["an annotation of the wrong type", {}, { deprecated: "yes" }],
    ["another draft of a tuple", { $schema: "a", prefixItems: [] }, { prefixItems: [] }],
  ])("widens by %s", (_name, a, b) => {
    expect(verdict(schema, a, b)).toBe("widened");
  });

  it("is equal in another order or draft, with a notice only for new wording", () => {
    const field = holder(z.unknown().meta(schema));
    const before = closed({ a: { enum: [1, 2] }, b: text }, { required: ["a", "b"], $schema: "7" });
    const after = (b: object) => closed({ b, a: { enum: [2, 1] } }, { required: ["b", "a"] });
    expect(diffOf(field, { field: before }, { field: after(text) }).changes).toEqual([]);
    expect(diffOf(field, { field: before }, { field: after({ ...text, title: "B" }) })).toEqual({
      verdict: "equal",
      changes: [{ change: "notice", key: "k", sentence: "it: changes the wording in field" }],
    });
  });
});
