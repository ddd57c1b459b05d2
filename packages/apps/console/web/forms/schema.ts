import { isJsonList, isJsonObject, type Json, type JsonObject } from "@mortise/surfaces";
import { messageOf } from "@mortise/surfaces/internal";

/** One property of a tool's input, as a form asks for it. */
export interface Property {
  readonly name: string;
  readonly description: string | undefined;
  readonly required: boolean;
  readonly fallback: Json | undefined;
  /** `lines` is a list of strings, one a line. What has no simpler form is `json`. */
  readonly entry: "string" | "number" | "lines" | "json";
  readonly choices: readonly Json[] | undefined;
}

/** Required properties come first. */
export function propertiesOf({ properties, required }: JsonObject): Property[] {
  return Object.entries(isJsonObject(properties) ? properties : {})
    .map(([name, declared]): Property => {
      const schema = isJsonObject(declared) ? declared : {};
      const type = typeOf(schema);
      return {
        name,
        description: typeof schema.description === "string" ? schema.description : undefined,
        required: isJsonList(required) && required.includes(name),
        fallback: schema.default,
        entry: entryOf(type, schema.items),
        choices: isJsonList(schema.enum)
          ? schema.enum
          : type === "boolean"
            ? [true, false]
            : undefined,
      };
    })
    .sort((a, b) => Number(b.required) - Number(a.required));
}

/** A blank leaves its property out, so that the tool's own default applies. */
export function inputOf(
  properties: readonly Property[],
  typed: (name: string) => string,
): JsonObject {
  const given = properties.filter(({ name }) => typed(name) !== "");
  return Object.fromEntries(given.map((one) => [one.name, valueOf(one, typed(one.name))]));
}

export function parseJson(text: string, what: string): Json {
  try {
    return JSON.parse(text) as Json;
  } catch (cause) {
    throw new Error(`${what} must be JSON. ${messageOf(cause)}`, { cause });
  }
}

function valueOf({ name, entry, choices }: Property, text: string): Json {
  if (choices || entry === "json") return parseJson(text, name);
  if (entry === "string") return text;
  if (entry === "lines") return text.split(/\r?\n/).filter((line) => line.trim() !== "");
  const number = text.trim() === "" ? Number.NaN : Number(text);
  if (!Number.isFinite(number)) throw new Error(`${name} must be a number.`);
  if (/^\s*-?\d+\s*$/.test(text) && !Number.isSafeInteger(number)) {
    throw new Error(`${name} has too many digits to be sent exactly.`);
  }
  return number;
}

/** A value that may also be null is asked for as the value. */
function typeOf({ type }: JsonObject): Json | undefined {
  const types = isJsonList(type) ? type.filter((one) => one !== "null") : [type];
  return types.length === 1 ? types[0] : undefined;
}

function entryOf(type: Json | undefined, items: Json | undefined): Property["entry"] {
  if (type === "string") return "string";
  if (type === "number" || type === "integer") return "number";
  return type === "array" && isJsonObject(items) && items.type === "string" ? "lines" : "json";
}
