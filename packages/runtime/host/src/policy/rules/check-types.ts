import type { CelType, parse } from "@bufbuild/cel";
import { didYouMean } from "@mortise/manifest/internal";
import type { JsonObject } from "@mortise/surfaces";
import { environment } from "./cel.js";
import { ValueType } from "./value-type.js";
import { ORIGINS } from "./variables.js";

// The CEL library has no type checker, so this one reads the library's own table of functions.

export type Expression = ReturnType<typeof parse>["expr"];
type Kind<Case> = Extract<Expression["exprKind"], { case: Case }>["value"];
type Scope = ReadonlyMap<string, ValueType>;

/** What one tool's input schema says about the parts of an expression, by their ids. */
export interface TypeReport {
  readonly problems: Map<bigint, string>;
  /** The parts that are certainly right. A part whose type is not known is in neither list. */
  readonly confirmed: Set<bigint>;
  /** The parts that read a field which the expression also tests with `has`. */
  readonly guarded: Set<bigint>;
}

const DYN = ValueType.named("dyn");
const BOOL = ValueType.named("bool");
const TEXT = ValueType.of({ type: "string" });
const TEXTS = ValueType.of({ type: "array", items: { type: "string" } });
const NUMBERS = ["int", "uint", "double"];
const TYPE_NAMES = [...NUMBERS, "string", "bool", "bytes", "list", "map", "null_type", "type"];
const LOGIC = ["_&&_", "_||_", "@not_strictly_false"];
const CONSTANTS: Readonly<Record<string, string>> = {
  boolValue: "bool",
  int64Value: "int",
  uint64Value: "uint",
  doubleValue: "double",
  stringValue: "string",
  bytesValue: "bytes",
};

export function checkTypes(expression: Expression, inputSchema: JsonObject): TypeReport {
  const scope = new Map([
    ["input", ValueType.of(inputSchema)],
    ["tool", TEXT],
    ["user", TEXT],
    ["groups", TEXTS],
    ["destinations", TEXTS],
    ["origin", ValueType.of({ type: "string", enum: ORIGINS })],
  ]);
  const checker = new TypeChecker();
  checker.expectBool(expression, scope);
  return checker;
}

class TypeChecker implements TypeReport {
  readonly problems = new Map<bigint, string>();
  readonly confirmed = new Set<bigint>();
  readonly guarded = new Set<bigint>();
  readonly #tested = new Set<string>();

  expectBool(node: Expression | undefined, scope: Scope): ValueType {
    const { name } = this.#infer(node, scope);
    // The negative id keeps this problem apart from those of the part itself.
    if (node && name === "bool") this.confirmed.add(-node.id);
    else if (node && name !== "dyn") {
      this.#fail(-node.id, `A condition must be true or false, and this one is a ${name}.`);
    }
    return BOOL;
  }

  #infer(node: Expression | undefined, scope: Scope): ValueType {
    if (!node) return DYN;
    const { id, exprKind: kind } = node;
    if (kind.case === "constExpr") {
      return ValueType.named(CONSTANTS[kind.value.constantKind.case ?? ""] ?? "dyn");
    }
    if (kind.case === "identExpr") return this.#variable(id, kind.value.name, scope);
    if (kind.case === "callExpr") return this.#call(id, kind.value, scope);
    if (kind.case === "comprehensionExpr") return this.#loop(kind.value, scope);
    if (kind.case === "selectExpr") {
      const { operand, field, testOnly } = kind.value;
      if (testOnly) this.#tested.add(field);
      const type = this.#field(id, this.#infer(operand, scope), field);
      return testOnly ? BOOL : type;
    }
    if (kind.case === "listExpr") {
      for (const element of kind.value.elements) this.#infer(element, scope);
      return ValueType.named("list");
    }
    for (const { value } of kind.value?.entries ?? []) this.#infer(value, scope);
    return DYN;
  }

  #variable(id: bigint, name: string, scope: Scope): ValueType {
    const type = scope.get(name) ?? (TYPE_NAMES.includes(name) ? DYN : undefined);
    if (type) return type;
    const advice = didYouMean(name, [...scope.keys()]) || ` Write input.${name}, or "${name}".`;
    return this.#fail(id, `There is no variable "${name}".${advice}`);
  }

  #field(id: bigint, owner: ValueType, name: string): ValueType {
    if (this.#tested.has(name)) this.guarded.add(id);
    const type = owner.findField(name);
    if (type) {
      this.confirmed.add(id);
      return type;
    }
    if (owner.name !== "map" && owner.name !== "dyn") {
      return this.#fail(id, `A ${owner.name} has no field "${name}".`);
    }
    if (!owner.fields) return DYN;
    return this.#fail(id, `The input has no "${name}".${didYouMean(name, owner.fields)}`);
  }

  /** `all`, `exists`, `filter` and `map` are parsed into loops. */
  #loop(loop: Kind<"comprehensionExpr">, scope: Scope): ValueType {
    const range = this.#infer(loop.iterRange, scope);
    if (loop.iterRange && ["list", "map"].includes(range.name)) {
      this.confirmed.add(-loop.iterRange.id);
    } else if (loop.iterRange && range.name !== "dyn") {
      this.#fail(-loop.iterRange.id, `A ${range.name} is not a list, so it has no items to test.`);
    }
    const inner = new Map(scope)
      .set(loop.accuVar, this.#infer(loop.accuInit, scope))
      .set(loop.iterVar, range.item);
    this.#infer(loop.loopStep, inner);
    return this.#infer(loop.result, inner);
  }

  #call(id: bigint, call: Kind<"callExpr">, scope: Scope): ValueType {
    const { function: name, args } = call;
    if (LOGIC.includes(name) || name === "_?_:_") {
      const conditions = name === "_?_:_" ? args.slice(0, 1) : args;
      for (const condition of conditions) this.expectBool(condition, scope);
      for (const branch of args.slice(conditions.length)) this.#infer(branch, scope);
      return name === "_?_:_" ? DYN : BOOL;
    }
    const target = call.target && this.#infer(call.target, scope);
    const types = args.map((argument) => this.#infer(argument, scope));
    const [left = DYN, right = DYN] = types;
    const [leftText, rightText] = args.map(readText);
    if (name === "_[_]") {
      return rightText === undefined ? left.item : this.#field(id, left, rightText);
    }
    if (name === "_==_" || name === "_!=_") {
      return leftText === undefined
        ? this.#compare(id, left, right, rightText)
        : this.#compare(id, right, left, leftText);
    }
    return this.#overload(id, name, target, types);
  }

  /** Values of different types are never equal, so such a comparison is a mistake. */
  #compare(id: bigint, type: ValueType, other: ValueType, text: string | undefined): ValueType {
    const names = [type.name, other.name];
    if (names.includes("dyn")) return BOOL;
    if (type.name !== other.name && !names.every((name) => NUMBERS.includes(name))) {
      this.#fail(id, `A ${type.name} never equals a ${other.name}.`);
    } else if (text !== undefined && type.values?.includes(text) === false) {
      const values = type.values.map((value) => JSON.stringify(value)).join(", ");
      this.#fail(id, `The value is never "${text}". It is one of ${values}.`);
    } else this.confirmed.add(id);
    return BOOL;
  }

  #overload(
    id: bigint,
    name: string,
    target: ValueType | undefined,
    args: readonly ValueType[],
  ): ValueType {
    const overloads = [...(environment.funcs.find(name) ?? [])];
    if (overloads.length === 0) {
      const names = [...environment.funcs].map((one) => one.name);
      return this.#fail(id, `There is no function "${name}".${didYouMean(name, names)}`);
    }
    const given = target ? [target, ...args] : args;
    const fitting = overloads.filter((one) => {
      const wanted = one.target ? [one.target, ...one.arguments] : one.arguments;
      const isAlike = !one.target === !target && wanted.length === given.length;
      return isAlike && wanted.every((type, index) => fits(given[index] ?? DYN, type));
    });
    const names = given.map((type) => type.name);
    if (fitting.length === 0) {
      const isMixed = names.includes("double") && names.includes("int");
      const advice = isMixed ? " An input's numbers are doubles, so write 1.0 for 1." : "";
      const shown = name.replaceAll(/[_@]/g, "");
      return this.#fail(id, `"${shown}" does not work on ${names.join(" and ")}.${advice}`);
    }
    if (!names.includes("dyn")) this.confirmed.add(id);
    const [result = "dyn", other] = new Set(fitting.map((one) => one.result.name));
    return other === undefined ? ValueType.named(result) : DYN;
  }

  #fail(id: bigint, problem: string): ValueType {
    this.problems.set(id, problem);
    return DYN;
  }
}

function fits({ name }: ValueType, wanted: CelType): boolean {
  return name === "dyn" || wanted.name === "dyn" || wanted.name === name;
}

function readText({ exprKind: kind }: Expression): string | undefined {
  const constant = kind.case === "constExpr" ? kind.value.constantKind : undefined;
  return constant?.case === "stringValue" ? constant.value : undefined;
}
