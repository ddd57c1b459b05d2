import { createRequire } from "node:module";
import type { Ajv, Options, ValidateFunction } from "ajv";
import type { FormatsPlugin } from "ajv-formats";
import type { JsonObject } from "@mortise/surfaces";
import { DeadlinePassed, withinDeadline } from "./deadline.js";

const COMPILE_DEADLINE_MS = 3_000;

const DIALECTS = {
  "2020-12": "ajv/dist/2020.js",
  "2019-09": "ajv/dist/2019.js",
  "draft-07": "ajv",
} as const;

type Dialect = keyof typeof DIALECTS;

const OPTIONS: Options = {
  strict: false,
  logger: false,
  allErrors: true,
  useDefaults: true,
  ownProperties: true,
  inlineRefs: false,
  // Two packages may use one $id, and neither may refer to the other's schema.
  addUsedSchema: false,
  code: { regExp: Object.assign(lenientPattern, { code: "lenientPattern" }) },
};

// Patterns in the wild escape characters, as in "\_", that Unicode mode does not allow.
function lenientPattern(pattern: string, flags: string): RegExp {
  try {
    return new RegExp(pattern, flags);
  } catch {
    return new RegExp(pattern);
  }
}

const compilers = new Map<Dialect, Ajv>();

// Required on first use, since listing tools validates nothing and Ajv is slow to load.
function compilerFor(dialect: Dialect): Ajv {
  const known = compilers.get(dialect);
  if (known) return known;
  const require = createRequire(import.meta.url);
  const Compiler = require(DIALECTS[dialect]) as new (options: Options) => Ajv;
  const compiler = (require("ajv-formats") as FormatsPlugin)(new Compiler(OPTIONS));
  // Compiles the meta-schema, so that it does not count against a schema's deadline.
  void compiler.validateSchema({});
  compilers.set(dialect, compiler);
  return compiler;
}

function dialectsOf({ $schema }: JsonObject): Dialect[] {
  if (typeof $schema !== "string") return ["2020-12", "draft-07"];
  if ($schema.includes("2020-12")) return ["2020-12"];
  return [$schema.includes("2019-09") ? "2019-09" : "draft-07"];
}

/** Compiles a JSON Schema, or says why it cannot be. Nothing is ever fetched. */
export function compile(schema: JsonObject): ValidateFunction | string {
  // With $async, Ajv would return a promise, which is truthy whatever the value.
  const { $schema: _dialect, $async: _async, ...body } = schema;
  const reasons: string[] = [];
  for (const dialect of dialectsOf(schema)) {
    const compiler = compilerFor(dialect);
    try {
      return withinDeadline(COMPILE_DEADLINE_MS, () => compiler.compile(body));
    } catch (error) {
      if (error instanceof DeadlinePassed) {
        compilers.delete(dialect);
        return "it takes too long to compile";
      }
      reasons.push(error instanceof Error ? error.message : String(error));
    } finally {
      compiler.removeSchema();
    }
  }
  return reasons[0]?.slice(0, 300) ?? "";
}
