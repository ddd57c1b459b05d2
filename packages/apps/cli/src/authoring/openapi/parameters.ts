import * as z from "zod";
import { isReservedHeader } from "@mortise/manifest/internal";
import type { JsonObject } from "@mortise/surfaces";
import { fieldsOf } from "./body.js";
import { prose, Unconvertible, unread, type Description } from "./description.js";
import { tableOf, telling } from "./keywords.js";
import type { Request } from "./request.js";
import { describe, type Schemas } from "./schema.js";
import { inPathOrHeader, inQuery } from "./styles.js";

// OpenAPI says to ignore the first three, and every request has the others.
const IGNORED_HEADERS = ["accept", "content-type", "authorization", "content-length", "host"];

const parameterShape = z.object({
  name: z.coerce.string(),
  in: z.enum(["path", "query", "header", "cookie"]),
  required: z.boolean().default(false),
  description: prose,
  style: z.string().optional(),
  explode: z.boolean().optional(),
  schema: unread.optional(),
  content: unread.optional(),
  "x-multi-segment": z.boolean().optional(),
});
type Written = z.infer<typeof parameterShape>;

export interface Parameter {
  readonly name: string;
  readonly place: Written["in"];
  readonly required: boolean;
  /** Absent if the host has no way to write such a value in that place. */
  readonly schema: JsonObject | undefined;
  readonly keepsSlashes?: boolean;
}

/** A hole of a path. Both `{+name}` and `{name+}` are used for one that keeps its slashes. */
export const HOLE = /\{(\+?([^{}]*?)\+?)\}/g;

/** The path's come first, so that they keep their names. */
export function parametersOf(
  request: Request,
  description: Description,
  schemas: Schemas,
): Parameter[] {
  const holes = [...request.path.matchAll(HOLE)].map(([, , name]) => name);
  const byPlace = new Map<string, Written>();
  for (const node of request.parameters) {
    const written = description.read(parameterShape, node, "a parameter");
    const name = written.in === "header" ? written.name.toLowerCase() : written.name;
    const place = `${written.in}:${name}`;
    const isIgnored =
      (written.in === "header" && IGNORED_HEADERS.includes(name)) ||
      (written.in === "path" && !holes.includes(name)) ||
      request.secretPlaces.includes(place.toLowerCase());
    if (!isIgnored) byPlace.set(place, written);
  }
  return [...byPlace.values()]
    .sort((a, b) => Number(b.in === "path") - Number(a.in === "path"))
    .flatMap((written) => sentFor(written, schemas));
}

function sentFor(written: Written, schemas: Schemas): Parameter[] {
  const { name, in: place, description, style = "form", explode = true } = written;
  const required = written.required || place === "path";
  const own = schemas.convert(written.schema);

  // In a query's usual style, each field of an object is a parameter of its own.
  const fields = place === "query" && style === "form" && explode ? fieldsOf(own) : undefined;
  if (fields) {
    return fields.map((field) => ({
      name: field.name,
      place,
      required: required && field.required,
      schema: inQuery(field.schema, {}),
    }));
  }
  const told = description && describe({ ...tableOf(written.schema), description });
  const schema = schemaOf(written, told ? { ...own, description: told } : own);
  return [{ name, place, required, schema, keepsSlashes: written["x-multi-segment"] }];
}

function schemaOf(written: Written, schema: JsonObject): JsonObject | undefined {
  const { name, in: place, required, content } = written;
  if (place === "header" && isReservedHeader(name, [])) {
    if (!required) return undefined;
    throw new Unconvertible(
      `it needs the header "${name}", which only the host may set. If that holds the key, add --auth header:${name}`,
    );
  }
  if (content !== undefined) {
    return telling({ type: "string", description: schema.description }, "As JSON text.");
  }
  return place === "query" ? inQuery(schema, written) : inPathOrHeader(schema, written);
}
