import * as z from "zod";
import { power } from "@mortise/powers";
import type { Json } from "@mortise/surfaces";
import { listItems } from "@mortise/surfaces/internal/json";
import { quoteArgument } from "../issues/wording.js";

const MAX_GRANTS = 256;
const LABELS = String.raw`[a-z\d_-]{1,63}(\.[a-z\d_-]{1,63})*`;

const WORDS: ReadonlyMap<string, string> = new Map([
  ["*", "any public host"],
  ["{project}", "the project that it is used in"],
]);

const path = z
  .string()
  .max(4_096)
  .refine(
    (text) => /^(\/|(~|\{project\})(\/|$))/.test(text) && !/\p{Cc}|(^|\/)\.\.?(\/|$)/u.test(text),
    {
      error: 'Write a path that starts with "/", "~/" or "{project}", with no "." or ".." in it.',
    },
  );

const host = z
  .string()
  .max(261)
  .refine(
    (text) =>
      new RegExp(String.raw`^(\*|(\*\.)?${LABELS}(:[1-9]\d{0,4})?)$`).test(text) &&
      !(Number(text.split(":")[1]) > 65_535),
    {
      error:
        'Write a host in lower case, such as "api.acme.example" or "db.acme.example:5432", or "*".',
    },
  );

/** The read grants that are written as parts of a write grant, and so stay read-only inside it. */
export function listReadOnlyParts(write: string, read: Json | undefined): string[] {
  const folder = `${write.replace(/\/+$/, "")}/`;
  return listItems(read)
    .filter((one) => typeof one === "string")
    .filter((one) => one.startsWith(folder) && one !== folder)
    .sort();
}

/** Each item is a power of its own, so that an upgrade's diff names exactly what is new. */
function grants(
  item: z.ZodString,
  kind: string,
  { text, group }: { readonly text: string; readonly group: "reads" | "changes" | "connects" },
): z.ZodDefault<z.ZodArray<z.ZodString>> {
  const meaning = power((value: string, enclosing) => {
    // Removing one of these would widen the write grant, so they are part of its key.
    const readOnly = kind === "write" ? listReadOnlyParts(value, enclosing.at(-1)?.read) : [];
    const but =
      readOnly.length > 0 ? `, but only read ${readOnly.map(quoteArgument).join(" and ")}` : "";
    const shown = `${WORDS.get(value) ?? quoteArgument(value)}${but}`;
    return {
      key: `sandbox:${kind}:${readOnly.length > 0 ? JSON.stringify([value, ...readOnly]) : value}`,
      sentence: `${text} ${shown}`,
      group,
      summary: [{ group, text, item: shown, caution: ["*", "/", "~"].includes(value) }],
    };
  });
  return z.array(item.meta(meaning)).max(MAX_GRANTS).default([]);
}

/** The `[mcp.sandbox]` table. */
export const sandbox = z.strictObject({
  read: grants(path, "read", { text: "its program can read", group: "reads" }).describe(
    "Files and folders that it may read, besides the system's programs and its own. `{project}` is the folder that its client works in.",
  ),
  write: grants(path, "write", {
    text: "its program can read and change",
    group: "changes",
  }).describe("Files and folders that it may also change, besides its private home."),
  network: grants(host, "network", { text: "its program can reach", group: "connects" }).describe(
    "Hosts that it may reach, on ports 443 and 80 unless one is given. `*.acme.example` matches one more label, and `*` any public host.",
  ),
});

/** What a confined local server may reach. */
export type Sandbox = z.infer<typeof sandbox>;
