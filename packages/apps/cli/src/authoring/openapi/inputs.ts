import type { Json, JsonObject } from "@mortise/surfaces";
import { bodyOf } from "./body.js";
import { Unconvertible, type Description } from "./description.js";
import { telling } from "./keywords.js";
import { claim } from "./names.js";
import { HOLE, parametersOf } from "./parameters.js";
import type { Request } from "./request.js";
import { Schemas } from "./schema.js";

// Model providers take only such names, and 64 characters at most.
const INPUT_NAME = /^(?!__proto__$)[\w.-]{1,56}$/;

export interface Inputs {
  readonly schema: JsonObject;
  /** With each hole named after its input. */
  readonly path: string;
  /** The keys of `http` that place the inputs. */
  readonly placement: JsonObject;
  /** Optional parameters that no input could stand for. */
  readonly leftOut: readonly string[];
}

/** Gathers an operation's parameters and body into one flat set of inputs. */
export function inputsOf(request: Request, description: Description): Inputs {
  const schemas = new Schemas(description);
  const properties = new Map<string, JsonObject>();
  const required: string[] = [];
  const placed = { query: new Map<string, Json>(), header: new Map<string, Json>() };
  const leftOut: string[] = [];
  const takesBody = ["POST", "PUT", "PATCH"].includes(request.method);

  function add(name: string, where: string, schema: JsonObject, isRequired: boolean): string {
    const plain = plainName(name) || where;
    const wanted = properties.has(plain) ? `${where}_${plain}` : plain;
    const input = claim(wanted, new Set(properties.keys()));
    const isRenamed = input !== name && where !== "request";
    properties.set(input, isRenamed ? telling(schema, `Sent as "${name}".`) : schema);
    if (isRequired) required.push(input);
    return input;
  }

  const holes = new Map<string, string>();
  for (const parameter of parametersOf(request, description, schemas)) {
    const { name, place, schema } = parameter;
    if (schema === undefined || place === "cookie") {
      const problem = `its ${place} parameter "${name}" cannot be sent`;
      if (parameter.required) throw new Unconvertible(problem);
      leftOut.push(name);
      continue;
    }
    const input = add(name, place, schema, parameter.required);
    if (place === "path") holes.set(name, parameter.keepsSlashes ? `+${input}` : input);
    else if (place === "header" || takesBody || input !== name) {
      placed[place].set(name, { $input: input });
    }
  }
  const path = request.path.replaceAll(HOLE, (_, written: string, name: string) => {
    const hole = holes.get(name) ?? add(name, "path", { type: "string" }, true);
    holes.set(name, hole);
    return `{${written === name ? hole : hole.replace(/^\+?/, "+")}}`;
  });

  let body: Json | undefined;
  const content = bodyOf(request, description, schemas);
  if (content) {
    const nodes = new Map<string, Json>();
    for (const field of content.fields ?? []) {
      const input = add(field.name, "body", field.schema, content.required && field.required);
      if (!takesBody || input !== field.name) nodes.set(field.name, { $input: input });
    }
    body = content.fields
      ? unlessEmpty(nodes)
      : { $input: add("body", "request", content.schema, content.required) };
    if (content.header !== undefined) placed.header.set("content-type", content.header);
  }

  return {
    path,
    leftOut,
    schema: {
      type: "object",
      properties: Object.fromEntries(properties),
      required,
      additionalProperties: false,
      ...(schemas.definitions.size > 0 && { $defs: Object.fromEntries(schemas.definitions) }),
    },
    placement: {
      query: unlessEmpty(placed.query),
      headers: unlessEmpty(placed.header),
      body,
      body_format: content?.isForm ? "form" : undefined,
    },
  };
}

function plainName(name: string): string {
  if (INPUT_NAME.test(name)) return name;
  return name
    .replaceAll(/[^\w.-]+/g, "_")
    .replace(/^_+|_+$/g, "")
    .slice(0, 56);
}

function unlessEmpty(table: ReadonlyMap<string, Json>): JsonObject | undefined {
  return table.size > 0 ? Object.fromEntries(table) : undefined;
}
