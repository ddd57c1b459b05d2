import * as z from "zod";
import { printable, type Json } from "@mortise/surfaces";
import { invalid } from "./document.js";

const text = z.string("must be text");
const scalar = z.union([text, z.number(), z.boolean()], "must be text").transform(String);
// VS Code takes null to mean that a variable is not set.
const values = z.record(z.string(), scalar.nullable(), "must be an object").nullish();

const entry = z.object(
  {
    type: text.optional(),
    disabled: z.boolean("must be true or false").optional(),
    command: text.optional(),
    args: z.array(scalar, "must be a list").nullish(),
    env: values,
    envFile: text.optional(),
    cwd: text.nullish(),
    url: text.optional(),
    headers: values,
    headersHelper: text.optional(),
    // Claude Code's and VS Code's.
    oauth: z.object({ clientId: text.optional(), scopes: text.optional() }).optional(),
    // Cursor's.
    auth: z
      .object({
        CLIENT_ID: text.optional(),
        CLIENT_SECRET: text.optional(),
        scopes: z.array(text).optional(),
      })
      .optional(),
  },
  "must be an object",
);

/** One server in a client's file. */
export type Entry = z.output<typeof entry>;

/** Checks an entry. Throws the reason why it cannot be imported, if there is one. */
export function readEntry(raw: Json | undefined): Entry {
  const { data, error } = entry.safeParse(raw);
  if (!data) {
    const [issue] = error.issues;
    const subject = issue?.path.length ? `Its "${issue.path.join(".")}"` : "It";
    throw invalid(printable(`${subject} ${issue?.message}.`));
  }
  const reason = whyNot(data);
  if (reason) throw invalid(reason);
  return data;
}

function whyNot({ type, disabled, command, args, url, headersHelper }: Entry): string | undefined {
  if (disabled) return "It is turned off.";
  const isOldTransport = type ? /^sse$/i.test(type.trim()) : /\/sse\/?(\?|$)/.test(url ?? "");
  if (isOldTransport) {
    return 'It uses the older SSE transport. Give the URL of its Streamable HTTP endpoint, often "/mcp", with "type": "http".';
  }
  if (type && !/^(stdio|local|(streamable[-_]?)?http)$/i.test(type.trim())) {
    return `Its type is "${printable(type)}". Mortise speaks "stdio" and "http".`;
  }
  if (!command?.trim() === !url?.trim()) return 'It needs either a "command" or a "url".';
  if (headersHelper) return 'It gets its headers from a program. Put them in "headers" instead.';
  const words = [...(command ?? "").split(" "), ...(args ?? [])];
  const isMortise = (word: string): boolean =>
    /(^|[\\/])mortise(\.\w+)?$|@mortise[\\/]cli\b/.test(word);
  const own = words.findIndex(isMortise);
  return own >= 0 && words.includes("mcp", own) ? "It is Mortise itself." : undefined;
}
