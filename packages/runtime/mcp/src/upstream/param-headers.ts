import { isJsonObject, type Json } from "@mortise/surfaces";

const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;

/** The arguments that a tool's schema wants repeated in headers, for a proxy to route by. */
export function paramHeaders(
  schema: Json | undefined,
  value: Json | undefined,
): [string, string][] {
  if (!isJsonObject(schema)) return [];
  const { properties, "x-mcp-header": name } = schema;
  if (isJsonObject(value)) {
    return Object.entries(value).flatMap(([key, member]) =>
      isJsonObject(properties) ? paramHeaders(properties[key], member) : [],
    );
  }
  if (typeof name !== "string" || !HEADER_NAME.test(name)) return [];
  if (value === undefined || typeof value === "object") return [];
  return [[`mcp-param-${name}`, encode(String(value))]];
}

function encode(text: string): string {
  const isSafe =
    /^[\t -~]+$/.test(text) && text === text.trim() && !/^=\?base64\?.*\?=$/.test(text);
  return isSafe ? text : `=?base64?${Buffer.from(text).toString("base64")}?=`;
}
