import { isJsonList, isJsonObject, type Json, type JsonObject } from "@mortise/surfaces";

/** A query: a list of scalars repeats its key, and nesting takes brackets. */
export function encodeQuery(values: JsonObject): string {
  return encode(values, false);
}

/** A form body: `a[b]=1` for tables, and `a[0]=1` for lists. */
export function encodeForm(values: JsonObject): string {
  return encode(values, true);
}

/** A header's value. */
export function asText(value: Json): string {
  if (isJsonList(value)) return value.map(asText).join(", ");
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

function encode(values: JsonObject, isForm: boolean): string {
  const pairsOf = (key: string, value: Json | undefined): [string, string][] => {
    if (value === undefined) return [];
    // In a form, an empty value is how a field is cleared.
    if (value === null) return isForm ? [[key, ""]] : [];
    if (isJsonObject(value)) {
      return Object.entries(value).flatMap(([name, inner]) => pairsOf(`${key}[${name}]`, inner));
    }
    if (!isJsonList(value)) return [[key, String(value)]];
    const repeats = !isForm && !value.some((item) => typeof item === "object");
    return value.flatMap((item, index) => pairsOf(repeats ? key : `${key}[${index}]`, item));
  };
  const pairs = Object.entries(values).flatMap(([key, value]) => pairsOf(key, value));
  // Not every server reads "+" in a query as a space.
  const encoded = new URLSearchParams(pairs).toString();
  return isForm ? encoded : encoded.replaceAll("+", "%20");
}
