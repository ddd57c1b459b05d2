import { expect, test } from "vitest";
import { foldSchemas } from "./fold-schemas.js";

const names = Array.from({ length: 20 }, (_, index) => `field${index}`);
const fields = (type: string) => names.map((name) => `    ${name}: ${type};\n`).join("");
const schema = (type: string) => `const tool: z.ZodObject<{\n${fields(type)}}, z.core.$strict>;\n`;

test("a long schema folds to its field names, and what follows it stays", () => {
  const next = "\nexport function run(): void;\n";
  expect(foldSchemas(schema("z.ZodString") + next).split("\n")).toEqual([
    "const tool: z.ZodObject<{",
    `    // ${names.join(", ")}`,
    expect.stringMatching(/^ {4}\/\/ digest [\da-f]{12}$/),
    "}, z.core.$strict>;",
    ...next.split("\n"),
  ]);
});

test("a change inside a folded schema changes the report", () => {
  expect(foldSchemas(schema("z.ZodString"))).not.toBe(foldSchemas(schema("z.ZodNumber")));
});

test.each([
  ["a short schema", 'const mode: z.ZodEnum<{\n    allow: "allow";\n}>;\n'],
  ["a long constant that is no schema", `export const limits: {\n${fields("number")}};\n`],
])("%s stays as it is", (_, report) => {
  expect(foldSchemas(report)).toBe(report);
});
