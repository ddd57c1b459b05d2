import * as z from "zod";
import { usageError } from "../../errors.js";
import { prose, Unconvertible, type Description } from "./description.js";

export const serversShape = z
  .array(
    z.object({
      url: z.string(),
      variables: z.record(z.string(), z.object({ default: prose })).default({}),
    }),
  )
  .default([]);
type Servers = z.infer<typeof serversShape>;

const rootShape = z.object({ servers: serversShape });

/** Reads `--server`. */
export function chosenServer(text: string): URL {
  const url = httpsUrl(text);
  if (url) return url;
  throw usageError(
    "--server takes an https address with no query, such as https://api.example/v2.",
  );
}

/** The first of an operation's own servers that will do, or else the chosen one, or the description's. */
export function serverOf(own: Servers, description: Description, chosen: URL | undefined): URL {
  const general = chosen
    ? [chosen.href]
    : addressesOf(description.read(rootShape, description.root, "its server").servers);
  const base = firstOf(general);
  const addresses = own.length > 0 ? addressesOf(own) : general;
  const found = firstOf(addresses, base) ?? chosen;
  if (found) return found;
  const [first] = addresses;
  const problem = first ? `its server, ${first}, is no https address` : "it names no server";
  throw new Unconvertible(`${problem}. Give the API's whole address with --server URL`);
}

/** An address that leaves out its scheme, as `//api.example` does, is taken to be https. */
export function httpsUrl(text: string, base?: URL): URL | undefined {
  const whole = text.startsWith("//") ? `https:${text}` : text;
  const url = URL.canParse(whole, base?.href) ? new URL(whole, base) : undefined;
  return url?.protocol === "https:" && !/[{}?#]/.test(text) ? url : undefined;
}

function firstOf(addresses: readonly string[], base?: URL): URL | undefined {
  // A bare host name would be read as a path.
  return addresses.flatMap((one) => httpsUrl(one, /^[./]/.test(one) ? base : undefined) ?? [])[0];
}

function addressesOf(servers: Servers): string[] {
  return servers.map(({ url, variables }) =>
    url.replaceAll(/\{([^{}]*)\}/g, (hole, name: string) => variables[name]?.default ?? hole),
  );
}
