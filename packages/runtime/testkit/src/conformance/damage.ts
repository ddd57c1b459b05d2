import { isJsonObject, type Json } from "@mortise/surfaces";
import { encoded, isRaw } from "../payload.js";

/** Bodies that no vendor means to send, by what is wrong with them. */
export function malformed(valid: unknown): [string, string | Uint8Array][] {
  const bytes = Buffer.from(encoded(valid));
  return [
    ["an empty body", ""],
    ["a body that is cut short", bytes.subarray(0, bytes.length / 2)],
    ["bytes that are not UTF-8", Uint8Array.of(0xff, 0xfe, 0x80, 0x00)],
    ["[]", "[]"],
    ["null", "null"],
    ["unknown JSON", '{"unheard":"of"}'],
  ];
}

/** A JSON payload with each of its fields in turn left out, or null. */
export function damaged(valid: unknown): [string, string][] {
  if (isRaw(valid)) return [];
  const variants = variantsOf(JSON.parse(JSON.stringify(valid)) as Json, "payload");
  return variants.map(([what, value]) => [what, JSON.stringify(value)]);
}

function variantsOf(value: Json | undefined, path: string): [string, unknown][] {
  if (Array.isArray(value)) {
    return value.flatMap((item: Json, index) =>
      variantsOf(item, `${path}[${index}]`).map(([what, changed]): [string, unknown] => [
        what,
        value.with(index, changed),
      ]),
    );
  }
  if (!isJsonObject(value)) return [];
  return Object.entries(value).flatMap(([key, field]) => {
    const at = `${path}.${key}`;
    const changes = [[`no ${at}`, undefined], [`a null ${at}`, null], ...variantsOf(field, at)];
    return changes.map(([what, changed]): [string, unknown] => [
      String(what),
      { ...value, [key]: changed },
    ]);
  });
}
