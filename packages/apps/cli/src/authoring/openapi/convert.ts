import { MortiseError, printable } from "@mortise/surfaces";
import { prose, Unconvertible, type Description } from "./description.js";
import { fit } from "./fit.js";
import { tableOf } from "./keywords.js";
import { brief } from "./names.js";
import { choose, listOperations, type Choice, type Skipped } from "./operations.js";
import { secretsFor, securityOf } from "./security.js";
import { chosenServer } from "./server.js";
import { SignIn } from "./sign-in.js";
import { toolOf } from "./tool.js";
import type { Heading } from "./write.js";

export interface ConvertOptions extends Choice {
  /** The extension's id. */
  readonly id: string;
  readonly server?: string;
  /** `bearer`, `basic`, `header:NAME`, `query:NAME`, `none`, or a scheme of the description. */
  readonly auth?: string;
}

export interface Converted {
  /** A package that passes `check`. */
  readonly files: ReadonlyMap<string, string>;
  readonly tools: readonly { readonly id: string; readonly operation: string }[];
  readonly skipped: readonly Skipped[];
  /** What was guessed or left out, for the author to look at. */
  readonly notes: readonly string[];
}

/** Every chosen operation becomes a tool with no code, or is skipped with a reason. */
export function convert(description: Description, options: ConvertOptions): Converted {
  const server = options.server === undefined ? undefined : chosenServer(options.server);
  const { all, unread } = listOperations(description);
  const chosen = choose(all, options);
  const securities = chosen.map((listed) => securityOf(listed, description));
  const { secrets, notes } = secretsFor(securities, options.auth, description);
  const signIn = new SignIn(options.id, secrets);

  const skipped = [...unread];
  const convertible = chosen.flatMap((listed) => {
    const isNamed = options.operations?.includes(listed.id) ?? false;
    try {
      return toolOf(listed, { description, signIn, server, isNamed });
    } catch (error) {
      if (!(error instanceof Unconvertible)) throw error;
      skipped.push({ operation: listed.id, reason: error.message });
      return [];
    }
  });

  const fitted = fit({ ...headingOf(description, options.id), signIn }, convertible);
  skipped.push(...fitted.skipped);
  if (fitted.tools.length === 0) throw nothingConverted(skipped);
  for (const { id, leftOut } of fitted.tools) {
    if (leftOut.length > 0) notes.push(`${id} cannot send ${leftOut.join(", ")}.`);
  }
  const tools = fitted.tools.map(({ id, operation }) => ({ id, operation }));
  return { files: fitted.files, tools, skipped, notes };
}

function headingOf({ root }: Description, id: string): Omit<Heading, "signIn"> {
  const info = tableOf(root.info);
  const name = brief(prose.parse(info.title) ?? "", 60) || id;
  return { id, name, description: brief(prose.parse(info.description) ?? "", 200) || `${name}.` };
}

function nothingConverted([first]: readonly Skipped[]): MortiseError {
  const why = first
    ? `${first.operation} was skipped: ${first.reason}`
    : 'It has none under "paths"';
  return new MortiseError("invalid_openapi", printable(`No operation became a tool. ${why}.`));
}
