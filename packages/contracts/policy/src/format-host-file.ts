import { formatKey, formatTable } from "@mortise/manifest/internal";
import type { Json } from "@mortise/surfaces";
import type { HostFile } from "./host-file.js";

// The first line also keeps the file of an empty host from being empty, which would be an error.
const HEADER = "# Describes a Mortise host. To apply it, run: mortise apply mortise.toml";

/** Writes a `mortise.toml` that `parseHostFile` reads back unchanged. */
export function formatHostFile(file: HostFile): string {
  const { guard, audit, groups, destinations, extensions = [], rules = [], permissions } = file;
  const sections = [
    [
      HEADER,
      ...formatEntries({ guard, extensions: file.extensions?.length === 0 ? [] : undefined }),
    ],
    ...extensions.map((extension) => formatSection("[[extensions]]", extension)),
    formatSection("[groups]", groups),
    ...rules.map((rule) => formatSection("[[rules]]", rule)),
    formatSection("[destinations]", destinations),
    formatSection("[audit]", audit),
    ...Object.entries(permissions ?? {}).map(([user, settings]) =>
      formatSection(`[permissions.${formatKey(user)}]`, settings),
    ),
  ];
  const written = sections.filter((lines) => lines.length > 0);
  return `${written.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}

function formatSection(header: string, table: object = {}): string[] {
  const lines = formatEntries(table);
  return lines.length > 0 ? [header, ...lines] : [];
}

function formatEntries(table: object): string[] {
  return Object.entries(table).flatMap(([key, value]: [string, Json | undefined]) => {
    const literal = typeof value === "string" ? toLiteral(value) : undefined;
    return literal ? `${formatKey(key)} = ${literal}` : formatTable({ [key]: value });
  });
}

/** An expression or a manifest is easier to read as a literal string, which needs no escapes. */
function toLiteral(text: string): string | undefined {
  if (!/["\n\\]/.test(text) || /[^\P{Cc}\n]|\p{Cs}/u.test(text)) return undefined;
  if (!/['\n]/.test(text)) return `'${text}'`;
  return text.includes("'''") || text.endsWith("'") ? undefined : `'''\n${text}'''`;
}
