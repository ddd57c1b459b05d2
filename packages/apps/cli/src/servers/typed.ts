import { resolve } from "node:path";
import type { MarkedSecret, ServerSpec } from "@mortise/mcp/upstream";
import { usageError } from "../errors.js";

export interface ServerOptions {
  readonly header?: readonly string[];
  readonly env?: readonly string[];
  readonly cwd?: string;
}

/** The server that `install --mcp` describes. No message quotes a word, which may be a secret. */
export function typedServer(
  id: string,
  [first = "", ...args]: readonly string[],
  { header, env, cwd }: ServerOptions,
): ServerSpec {
  if (!/^[a-z][a-z\d+.-]*:\/\//i.test(first)) {
    if (header) throw usageError("--header is for a URL. Give a command its values with --env.");
    const { values, secrets } = namedValues(env, /^(\w+)(?:=(.*))?$/s, "--env NAME=VALUE");
    // Relative paths in the command mean what they meant where it was typed.
    return { id, command: first, args, env: values, cwd: resolve(cwd ?? "."), secrets };
  }
  if (args.length > 0) throw usageError("Give --mcp one URL, or a command after --.");
  if (env ?? cwd) throw usageError("--env and --cwd are for a command. A URL takes --header.");
  const { values, secrets } = namedValues(
    header,
    /^([\w-]+)(?::\s*(.*))?$/,
    '--header "NAME: VALUE"',
  );
  return { id, url: first, headers: values, secrets };
}

/** A name with no value is a secret to be asked for, so that it need not be in an argument. */
function namedValues(
  words: readonly string[] = [],
  pattern: RegExp,
  form: string,
): { values: Record<string, string>; secrets: MarkedSecret[] } {
  const secrets: MarkedSecret[] = [];
  const entries = words.map((word): [string, string] => {
    const [, name, value] = pattern.exec(word) ?? [];
    if (name === undefined) throw usageError(`Write ${form}, or only the name of a secret.`);
    if (value !== undefined) return [name, value];
    const text = `\${${name}}`;
    secrets.push({ text, askAs: name });
    return [name, text];
  });
  return { values: Object.fromEntries(entries), secrets };
}
