import { posix } from "node:path";
import {
  celEnv,
  celMethod,
  CelScalar,
  isCelError,
  parse,
  plan,
  type CelEnv,
  type CelInput,
} from "@bufbuild/cel";
import { strings } from "@bufbuild/cel/ext";
import {
  ExactNumber,
  isExactJsonList,
  isExactJsonObject,
  type ExactJson,
} from "@mortise/surfaces/internal/json";
import type { NamedRule } from "./rulebook.js";

// CEL takes over 100 ms to load, so import this file only once a rule has a `when`.

const { STRING, BOOL } = CelScalar;

export const environment: CelEnv = celEnv({
  funcs: [
    ...strings,
    celMethod("isUnder", STRING, [STRING], BOOL, function (folder) {
      return isUnder(this, folder);
    }),
  ],
});

const programs = new WeakMap<NamedRule, ReturnType<typeof plan>>();

/** Returns a function that evaluates a rule's `when` for one call, or says why it cannot. */
export function createEvaluator(
  variables: Readonly<Record<string, ExactJson | undefined>>,
): (rule: NamedRule) => boolean | Error {
  const bindings = Object.fromEntries(toEntries(variables));
  return (rule) => {
    const program = programs.get(rule) ?? plan(environment, parse(rule.when ?? "true"));
    programs.set(rule, program);
    const result = program(bindings);
    if (typeof result === "boolean" || isCelError(result)) return result;
    return new Error("its result is neither true nor false");
  };
}

// Objects become maps, because CEL reads an object that has the key `$typeName` as a message.
function toCel(value: ExactJson): CelInput {
  if (ExactNumber.is(value)) {
    return /^-?\d+$/.test(value.text) ? BigInt(value.text) : Number(value.text);
  }
  if (isExactJsonList(value)) return value.map(toCel);
  return isExactJsonObject(value) ? new Map(toEntries(value)) : value;
}

function toEntries(object: Readonly<Record<string, ExactJson | undefined>>): [string, CelInput][] {
  return Object.entries(object).flatMap(([key, value]): [string, CelInput][] =>
    value === undefined ? [] : [[key, toCel(value)]],
  );
}

/**
 * Whether a path is a folder or lies inside it. It throws for a path that different programs read
 * differently, so that a `deny` rule applies and an `allow` rule does not. For example, where `a` is
 * a symbolic link, `a/..` is not the folder that holds `a`.
 */
function isUnder(path: string, folder: string): boolean {
  if (/(^|\/)\.\.(\/|$)|^~|[\\\p{Cc}]|%(2e|2f|5c)/iu.test(path)) {
    throw new Error('the path holds "..", "~", a backslash or an escape');
  }
  const [inner, outer] = [posix.join(path || ".", "/"), posix.join(folder || ".", "/")];
  if (posix.isAbsolute(inner) !== posix.isAbsolute(outer)) {
    throw new Error("one of the path and the folder is absolute, and the other is not");
  }
  return outer === "./" || inner.startsWith(outer);
}
