import type { JsonObject } from "@mortise/surfaces";
import { unused, type Keyring } from "./keyring.js";
import { isSecretName, secretIn, type Split } from "./secrets.js";
import type { LocalServerSpec } from "./server.js";

// "--token=x", "TOKEN=x", "--env=TOKEN=x" and "Authorization: Bearer x".
const NAMED_VALUE = /^((?:--[\w-]+=)?([\w-]+)(?:=|:(?!\/\/|\\) ?))(.+)$/s;
// Flags that stand alone, so that the next word is not their value.
const SWITCH = /^--(no|use|with|without|skip|enable|disable|allow)-/;

/** The `[mcp]` keys of a local server, with `{env.NAME}` where a secret was part of a word. */
export function localTable(server: LocalServerSpec, keyring: Keyring): JsonObject {
  const { command, args = [], env = {}, cwd, secrets } = server;
  const names = new Set(Object.keys(env));
  const hole = (name: string, secret: Split): string => {
    const base = `SECRET_${
      name
        .toUpperCase()
        .match(/[A-Z0-9]+/g)
        ?.join("_") ?? ""
    }`;
    const variable = unused(base, "_", (one) => names.has(one));
    names.add(variable);
    keyring.add(name, secret, () => ({ type: "env", name: variable }));
    return `${secret.before}{env.${variable}}${secret.after}`;
  };

  const open = Object.entries(env).flatMap(([name, value]) => {
    const secret = secretIn(name, value, secrets);
    if (!secret) return [[name, value] as const];
    if (secret.text !== value) return [[name, hole(name, secret)] as const];
    keyring.add(name, secret, () => ({ type: "env", name }));
    return [];
  });
  const words = args.map((word, at) => {
    const { lead, name, value } = readWord(word, args[at - 1] ?? "");
    // The server itself fills in such a reference, from its environment.
    const [, variable = ""] = /\$\{?(\w+)\}?$/.exec(value) ?? [];
    const secret = names.has(variable) ? undefined : secretIn(name, value, secrets);
    return secret ? `${lead}${hole(name, secret)}` : word;
  });
  return { command, args: words, env: Object.fromEntries(open), cwd };
}

function readWord(word: string, previous: string): { lead: string; name: string; value: string } {
  const isValue = /^--?[\w-]+$/.test(previous) && !SWITCH.test(previous) && !word.startsWith("-");
  const flag = isValue ? previous.replace(/^-+/, "") : "argument";
  const [, lead, name, value] = NAMED_VALUE.exec(word) ?? [];
  // What follows "--token" is the token, even if it has a "=" or a ":" in it.
  return lead && name && value && !isSecretName(flag) && !value.startsWith("=")
    ? { lead, name: name.replace(/^-+/, ""), value }
    : { lead: "", name: flag, value: word };
}
