import { isJsonList, isJsonObject, type Json, type JsonObject } from "@mortise/surfaces";

const LINE_WIDTH = 100;

/** Formats a manifest as readable TOML. TOML has no `null`, so the document must not contain one. */
export function formatManifest(document: JsonObject): string {
  const own: string[] = [];
  const sections: string[][] = [];
  for (const [key, value] of definedEntries(document)) {
    if (key === "tools" && isJsonList(value)) {
      sections.push(
        ...value.filter(isJsonObject).map((tool) => ["[[tools]]", ...formatTable(tool)]),
      );
    } else if (key === "auth" && isJsonObject(value)) {
      for (const [vendor, recipe] of definedEntries(value)) {
        if (isJsonObject(recipe))
          sections.push([`[auth.${formatKey(vendor)}]`, ...formatTable(recipe)]);
      }
    } else if (isJsonObject(value)) sections.push([`[${formatKey(key)}]`, ...formatTable(value)]);
    else own.push(...formatTable({ [key]: value }));
  }
  return `${[own, ...sections].map((lines) => lines.join("\n")).join("\n\n")}\n`;
}

/** Puts each input on its own line, and likewise the members of a table or list that is too long. */
export function formatTable(table: JsonObject, prefix = ""): string[] {
  return definedEntries(table).flatMap(([key, value]) => {
    const name = prefix + formatKey(key);
    const line = `${name} = ${inline(value)}`;
    if (prefix !== "" || (line.length <= LINE_WIDTH && key !== "input")) return line;
    if (isJsonObject(value)) return formatTable(value, `${name}.`);
    if (!isJsonList(value) || value.length < 2) return line;
    return [`${name} = [`, ...value.map((item) => `  ${inline(item)},`), "]"];
  });
}

function inline(value: Json): string {
  if (isJsonList(value)) return `[${value.map(inline).join(", ")}]`;
  if (isJsonObject(value)) {
    const pairs = definedEntries(value).map(
      ([key, inner]) => `${formatKey(key)} = ${inline(inner)}`,
    );
    return pairs.length === 0 ? "{}" : `{ ${pairs.join(", ")} }`;
  }
  // TOML integers are limited to 64 bits, so a very large number is written as a float.
  if (typeof value === "number" && Number.isInteger(value) && !Number.isSafeInteger(value)) {
    return value.toExponential();
  }
  // A JSON string is valid TOML, except for the DEL character and lone surrogates.
  const whole = typeof value === "string" ? value.replaceAll(/\p{Cs}/gu, "\uFFFD") : value;
  return JSON.stringify(whole).replaceAll("\x7f", "\\u007f");
}

export function formatKey(key: string): string {
  return /^[\w-]+$/.test(key) ? key : inline(key);
}

function definedEntries(table: JsonObject): [string, Json][] {
  return Object.entries(table).flatMap(([key, value]) =>
    value === undefined ? [] : [[key, value]],
  );
}
