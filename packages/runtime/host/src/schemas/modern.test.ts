import { Ajv2020 } from "ajv/dist/2020.js";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { Json, JsonObject } from "@mortise/surfaces";
import { toModernSchema } from "./modern.js";
import { problemsWith, schemaProblem } from "./validate.js";

const draft = (number: number) => ({ $schema: `http://json-schema.org/draft-0${number}/schema#` });
const [text, whole] = [{ type: "string" }, { type: "integer" }];
const meta = new Ajv2020({ strict: false });

type Case = [name: string, schema: JsonObject, accepted: Json[], refused: Json[]];

// prettier-ignore
const CASES: Case[] = [
  ["an exclusive minimum", { ...whole, minimum: 2, exclusiveMinimum: true }, [3], [2]],
  ["an exclusive maximum", { ...draft(4), maximum: 2, exclusiveMaximum: true }, [1], [2]],
  ["a bound that is not exclusive", { minimum: 2, exclusiveMinimum: false }, [2], [1]],
  ["a flag without its bound", { exclusiveMaximum: true }, [9], []],
  ["an open tuple", { items: [text, whole] }, [["a", 1, null]], [[1], ["a", "b"]]],
  ["a closed tuple", { items: [text], additionalItems: false }, [["a"]], [["a", "b"]]],
  ["an empty tuple", { items: [], additionalItems: whole }, [[1]], [["a"]]],
  ["additionalItems without a tuple", { items: text, additionalItems: false }, [["a", "b"]], [[1]]],
  ["dependencies of every kind", { dependencies: { a: ["b"], c: "d", e: { required: ["f"] } } },
    [{ a: 1, b: 1 }, { c: 1, d: 1 }, { e: 1, f: 1 }], [{ a: 1 }, { c: 1 }, { e: 1 }]],
  ["dependencies beside dependentRequired", { dependencies: { a: ["b"] }, dependentRequired: { a: ["c"] } },
    [{ a: 1, b: 1, c: 1 }], [{ a: 1, b: 1 }, { a: 1, c: 1 }]],
  ["required on a property", { required: true, properties: { a: { required: true }, b: { required: false } } },
    [{ a: 1 }], [{ b: 1 }]],
  ["nullable", { ...text, nullable: true }, ["a", null], [1]],
  ["nullable beside an enum without null", { ...text, nullable: true, enum: ["a"] }, ["a"], [null]],
  ["nullable without a type", { nullable: true, allOf: [text] }, ["a"], [null]],
  ["a union with a schema in it", { type: ["null", { ...whole, minimum: 1 }] }, [null, 1], [0, "a"]],
  ["any, disallow and divisibleBy", { type: "any", disallow: "string", divisibleBy: 2 }, [4, null], ["a", 3]],
  ["extends", { ...draft(3), extends: { minimum: 1 }, allOf: [whole] }, [1], [0, 1.5]],
  ["an id that is an anchor", { ...draft(4), definitions: { a: { id: "#a", ...text } }, items: { $ref: "#a" } }, [["a"]], [[1]]],
  ["an id that is a pointer", { id: "https://s.example/a#", properties: { a: { id: "#/properties/a", ...text } } }, [{ a: "a" }], [{ a: 1 }]],
  ["an id that is a label", { $defs: { a: text }, items: { id: "list", items: { $ref: "#/$defs/a" } } }, [[["a"]]], [[[1]]]],
  ["references into a tuple", { items: [text, { $ref: "#/additionalItems" }, { $ref: "#/items/0" }], additionalItems: whole },
    [["a", 1, "b"]], [["a", "b"], ["a", 1, 1]]],
  ["references into dependencies and extends", { dependencies: { a: { minProperties: 2 } }, extends: { type: "object" },
    properties: { b: { $ref: "#/dependencies/a" }, c: { $ref: "#/extends" } } }, [{ b: { x: 1, y: 1 }, c: {} }], [{ b: {} }, { c: 1 }]],
  ["a reference through names that are keywords", { definitions: { items: { items: [text] }, "a b/c": { items: [whole] } },
    properties: { a: { $ref: "#/definitions/items/items/0" }, b: { $ref: "#/definitions/a%20b~1c/items/0" } } },
    [{ a: "a", b: 1 }], [{ a: 1 }, { b: "a" }]],
  ["references within and into an inner resource", { ...draft(7), $id: "https://s.example/root",
    properties: { a: { $id: "inner", definitions: { x: text }, items: { $ref: "#/definitions/x" } }, b: { $ref: "inner#/definitions/x" } } },
    [{ a: ["a"], b: "a" }], [{ a: [1] }, { b: 1 }]],
  ["OpenAPI's components", { items: { $ref: "#/components/schemas/A" },
    components: { schemas: { A: { items: { $ref: "#/components/schemas/B" } }, B: { minimum: 2, exclusiveMinimum: true } } } }, [[[3]]], [[[2]]]],
  ["what stands beside a reference in draft 7", { ...draft(7), definitions: { a: whole }, $ref: "#/definitions/a", maximum: 1 }, [2], ["a"]],
  ["what stands beside a reference today", { $defs: { a: whole }, $ref: "#/$defs/a", maximum: 1 }, [1], [2]],
  ["a recursive reference", { $schema: "https://json-schema.org/draft/2019-09/schema", $recursiveAnchor: true,
    type: "array", items: { $recursiveRef: "#" } }, [[[[]]]], [[[1]]]],
  ["a recursive reference with no anchor", { type: "array", items: { $recursiveRef: "#" } }, [[[]]], [[1]]],
];

describe("an older schema", () => {
  it.each(CASES)("keeps the meaning of %s", (_, schema, accepted, refused) => {
    const modern = toModernSchema(schema);
    expect(meta.validateSchema(modern)).toBe(true);
    expect(toModernSchema(modern)).toEqual(modern);
    const passing = [...accepted, ...refused].filter(
      (value) => problemsWith(structuredClone(value), schema, "input").length === 0,
    );
    expect(passing).toEqual(accepted);
  });

  it("keeps names and data that look like old keywords", () => {
    const data = { id: "x", nullable: true, items: [1], required: true, $ref: "#/items/0" };
    const properties = { id: text, nullable: text, dependencies: text, definitions: text };
    const schema = { properties, enum: [data], const: data, default: data, examples: [data] };
    expect(toModernSchema(schema)).toStrictEqual(schema);
  });

  it("names the draft that it now is", () => {
    expect(toModernSchema({ ...draft(4), example: 1 })).toStrictEqual({
      $schema: "https://json-schema.org/draft/2020-12/schema",
      examples: [1],
    });
  });

  it.each<[JsonObject, RegExp]>([
    [{ type: "text" }, /type must be/],
    [{ minimum: "2", exclusiveMinimum: true }, /minimum must be number/],
    [{ items: [text], prefixItems: [whole] }, /items must be/],
    [{ $ref: "#/definitions/missing" }, /can't resolve/],
    [{ $ref: "https://elsewhere.example/schema" }, /can't resolve/],
  ])("gives a reason for %j", (schema, reason) => {
    expect(schemaProblem(schema)).toMatch(reason);
  });

  it("gives a reason for one nested beyond the stack", () => {
    let schema: JsonObject = {};
    for (let depth = 0; depth < 50_000; depth++) schema = { items: schema };
    expect(toModernSchema(schema)).toBe(schema);
    expect(schemaProblem(schema)).toBe("it is nested over 64 deep");
  });

  it("is converted without an exception or a change to it, however malformed", () => {
    const keys = "$ref $id id $schema $defs definitions items additionalItems dependencies type";
    const more = "required properties extends disallow allOf nullable $recursiveRef __proto__";
    const key = fc.constantFrom(...`${keys} ${more}`.split(" "));
    const leaf = fc.constantFrom(null, true, 1, "any", "#", "#/%", "#/items/0", "//[", "draft-04");
    const { object } = fc.letrec<{ value: Json; object: JsonObject }>((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        leaf,
        tie("object"),
        fc.array(tie("value"), { maxLength: 2 }),
      ),
      object: fc.dictionary(key, tie("value"), { maxKeys: 5 }),
    }));
    const isUntouched = (schema: JsonObject) => {
      const before = JSON.stringify(schema);
      toModernSchema(schema);
      return JSON.stringify(schema) === before;
    };
    expect(
      fc.check(fc.property(object, isUntouched), { seed: 7, numRuns: 1000 }).counterexample,
    ).toBeNull();
  });
});
