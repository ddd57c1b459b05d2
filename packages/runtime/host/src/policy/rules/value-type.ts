import { isJsonObject, type Json, type JsonObject } from "@mortise/surfaces";
import { listItems, member, toList } from "@mortise/surfaces/internal/json";
import { valueAt } from "../../base/json/pointer.js";

const MAX_DEPTH = 8;

const CEL_NAMES: Readonly<Record<string, string>> = {
  string: "string",
  boolean: "bool",
  integer: "double",
  number: "double",
  array: "list",
  object: "map",
};

/** What is known about a value in a `when` before any call is made. */
export class ValueType {
  /** CEL's name for the type. It is `dyn` if the type is not known. */
  readonly name: string;
  readonly #schemas: readonly JsonObject[];
  readonly #root: JsonObject;

  private constructor(name: string, schemas: readonly JsonObject[], root: JsonObject) {
    this.name = name;
    this.#schemas = schemas;
    this.#root = root;
  }

  static named(name: string): ValueType {
    return new ValueType(name, [], {});
  }

  /** The type of a value that fits one of these schemas. `root` resolves their references. */
  static of(root: JsonObject, schemas: readonly (Json | undefined)[] = [root]): ValueType {
    const all = schemas.flatMap((schema) => listAlternatives(schema, root, 0));
    const types = all.flatMap(({ type }) => toList(type)).filter((type) => type !== "null");
    const [name = "dyn", other] = new Set(
      types.map((type) => (typeof type === "string" ? CEL_NAMES[type] : undefined)),
    );
    return new ValueType(other === undefined ? name : "dyn", all, root);
  }

  /** The names of its fields. Undefined if it may have fields that its schema does not list. */
  get fields(): string[] | undefined {
    const isOpen = this.#schemas.some(
      ({ additionalProperties, patternProperties }) => additionalProperties || patternProperties,
    );
    const lists = this.#schemas.map(({ properties }) => properties).filter(isJsonObject);
    return isOpen || lists.length === 0 ? undefined : lists.flatMap((one) => Object.keys(one));
  }

  /** The only values that it can have, if its schema lists them. */
  get values(): Json[] | undefined {
    const typed = this.#schemas.filter(({ type }) => type !== undefined && type !== "null");
    const isListed = typed.length > 0 && typed.every((schema) => schema.enum);
    return isListed ? typed.flatMap((schema) => listItems(schema.enum)) : undefined;
  }

  get item(): ValueType {
    return ValueType.of(
      this.#root,
      this.#schemas.map(({ items }) => items),
    );
  }

  findField(name: string): ValueType | undefined {
    const found = this.#schemas.flatMap(({ properties }) =>
      isJsonObject(properties) ? (member(properties, name) ?? []) : [],
    );
    return found.length > 0 ? ValueType.of(this.#root, found) : undefined;
  }
}

function listAlternatives(schema: Json | undefined, root: JsonObject, depth: number): JsonObject[] {
  if (!isJsonObject(schema) || depth > MAX_DEPTH) return [];
  const { $ref, anyOf, oneOf, allOf } = schema;
  const target = typeof $ref === "string" ? valueAt(root, $ref.slice(1)) : undefined;
  const inner = [target, ...[anyOf, oneOf, allOf].flatMap(listItems)];
  return [schema, ...inner.flatMap((one) => listAlternatives(one, root, depth + 1))];
}
