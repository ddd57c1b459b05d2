import * as z from "zod";
import type { Json, JsonObject } from "@mortise/surfaces";
import { usageError } from "../../errors.js";
import { Unconvertible, type Description } from "./description.js";
import { tableOf } from "./keywords.js";
import type { Listed } from "./operations.js";
import { httpsUrl } from "./server.js";

const BEARER = { type: "header", name: "authorization", prefix: "Bearer " };

const SOME_SERVER = new URL("https://server.invalid");
const endpoint = z.string().refine((text) => httpsUrl(text.replace(/\?.*/, ""), SOME_SERVER));

const schemeShape = z.object({
  type: z.string(),
  scheme: z.string().toLowerCase().optional(),
  in: z.string().optional(),
  name: z.string().optional(),
  flows: z
    .object({
      authorizationCode: z
        .object({ authorizationUrl: endpoint, tokenUrl: endpoint })
        .optional()
        .catch(undefined),
    })
    .optional(),
});

/** Ways to sign in, any of which will do. Each names the schemes that it needs, with their scopes. */
const securityShape = z.array(z.record(z.string(), z.array(z.string()).catch([])));
export type Security = z.infer<typeof securityShape>;

const securedShape = z.object({ security: securityShape });

export interface Secret {
  /** The scheme's name in the description, unless the author chose the way. */
  readonly scheme?: string;
  readonly label: string;
  readonly injection: JsonObject;
  readonly oauth?: { readonly authorizationUrl: string; readonly tokenUrl: string };
}

export function securityOf({ node }: Listed, { root }: Description): Security | undefined {
  return (securedShape.safeParse(node).data ?? securedShape.safeParse(root).data)?.security;
}

/** The sign-in for operations of these securities, with a note if it is a guess. */
export function secretsFor(
  securities: readonly (Security | undefined)[],
  choice: string | undefined,
  description: Description,
): { secrets: Secret[]; notes: string[] } {
  if (choice !== undefined) return { secrets: chosenSecrets(choice, description), notes: [] };
  if (securities.every((one) => one === undefined)) {
    const note =
      "The description names no sign-in, so a bearer token is assumed. --auth chooses another, or none.";
    return { secrets: chosenSecrets("bearer", description), notes: [note] };
  }
  const ways = securities.flatMap((one) => one ?? []);
  const secrets = commonSecrets(ways, description);
  const isUnmet = secrets.length === 0 && ways.some((way) => Object.keys(way).length > 0);
  const note =
    "No recipe fits the description's sign-in, so the tools have none. --auth chooses one.";
  return { secrets, notes: isUnmet ? [note] : [] };
}

/** The way that most operations take, of those that a recipe can describe. */
function commonSecrets(ways: Security, description: Description): Secret[] {
  const votes = new Map<string, { secrets: Secret[]; count: number }>();
  for (const way of ways) {
    const names = Object.keys(way).sort();
    const secrets = names.flatMap((name) => secretOf(name, description) ?? []);
    const isMixed = secrets.length > 1 && secrets.some(({ oauth }) => oauth);
    if (secrets.length === 0 || secrets.length < names.length || isMixed) continue;
    votes.set(names.join(), { secrets, count: (votes.get(names.join())?.count ?? 0) + 1 });
  }
  return [...votes.values()].sort((a, b) => b.count - a.count)[0]?.secrets ?? [];
}

/** Reads `--auth`. */
function chosenSecrets(choice: string, description: Description): Secret[] {
  const declared = secretOf(choice, description);
  if (declared) return [declared];
  if (choice === "none") return [];
  const [kind, name] = choice.split(/:(.+)/);
  const plain = plainSecret({ type: name ? "apiKey" : "http", scheme: kind, in: kind, name });
  if (plain) return [plain];
  const own = Object.keys(schemesOf(description)).filter((one) => secretOf(one, description));
  const all = ["bearer", "basic", "header:NAME", "query:NAME", "none", ...own];
  throw usageError(`--auth takes one of: ${all.join(", ")}.`);
}

function schemesOf({ root }: Description): JsonObject {
  return tableOf(tableOf(root.components).securitySchemes);
}

function secretOf(name: string, description: Description): Secret | undefined {
  const schemes = schemesOf(description);
  const node: Json | undefined = Object.hasOwn(schemes, name) ? schemes[name] : undefined;
  try {
    const secret = plainSecret(description.read(schemeShape, node, "its sign-in"));
    return secret && { ...secret, scheme: name };
  } catch (error) {
    if (error instanceof Unconvertible) return undefined;
    throw error;
  }
}

function plainSecret(scheme: z.infer<typeof schemeShape>): Secret | undefined {
  const { type, name, flows } = scheme;
  if (type === "apiKey" && name !== undefined) {
    if (scheme.in !== "header" && scheme.in !== "query") return undefined;
    const place = scheme.in === "header" ? "header" : "query_param";
    return { label: name, injection: { type: place, name } };
  }
  if (type === "http" && scheme.scheme === "basic") {
    const injection = { type: "basic", username: "{account.username}" };
    return { label: "Password or token", injection };
  }
  // Of OAuth's flows the host runs only the one with a code, over https. Else a token is pasted.
  const isBearer = ["oauth2", "openIdConnect"].includes(type) || scheme.scheme === "bearer";
  return isBearer
    ? { label: "Token", injection: BEARER, oauth: flows?.authorizationCode }
    : undefined;
}
