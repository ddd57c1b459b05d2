import { isJsonObject, type Json, type JsonObject } from "@mortise/surfaces";
import { listItems } from "@mortise/surfaces/internal/json";
import { MAX_DESTINATIONS } from "../schema/destinations.js";

const MAX_DEPTH = 4;
const ADDRESS_FORMATS: readonly Json[] = ["email", "idn-email"];
const URL_FORMATS: readonly Json[] = ["uri", "url", "iri", "uri-reference"];
const URL_NAME = /(^|_)(urls?|uris?|href|endpoint|webhook|host|hostname)$/;
const RECIPIENT_NAME =
  /^(to|cc|bcc|reply_to|attendees|invitees|domain|(channel|chat|conversation|room)(_ids?|_name)?)$|(^|_)(recipients?|emails?|email_address(es)?|phone(_number)?s?)$/;

/** Whether inputs with this name, in any letter case, usually say where a call goes. */
export function isDestinationName(name: string): boolean {
  return URL_NAME.test(toSnakeCase(name)) || RECIPIENT_NAME.test(toSnakeCase(name));
}

/**
 * Guesses a tool's destinations from the formats and names of its inputs. A tool that only reads
 * sends nothing to a recipient, so only the inputs that choose a host count for it.
 */
export function proposeDestinations(schema: JsonObject, writes: boolean): string[] {
  const found = listLeaves(schema, []).flatMap(({ path, node: { format = null } }) => {
    const name = toSnakeCase(path.at(-1) ?? "");
    const isUrl = URL_FORMATS.includes(format) || URL_NAME.test(name);
    const isRecipient = ADDRESS_FORMATS.includes(format) || RECIPIENT_NAME.test(name);
    return isUrl || (writes && isRecipient) ? `{${path.join(".")}}` : [];
  });
  const inputs = isJsonObject(schema.properties) ? Object.keys(schema.properties) : [];
  const repository = inputs.find((name) => name === "repo" || name === "repository");
  if (writes && repository) {
    found.unshift(inputs.includes("owner") ? `{owner}/{${repository}}` : `{${repository}}`);
  }
  return [...new Set(found)].slice(0, MAX_DESTINATIONS);
}

/** Lists the inputs that can hold text or a number, looking inside lists, objects and alternatives. */
function listLeaves(
  node: Json | undefined,
  path: readonly string[],
): { path: readonly string[]; node: JsonObject }[] {
  if (!isJsonObject(node) || path.length > MAX_DEPTH) return [];
  const inner = [node.items, ...[node.anyOf, node.oneOf, node.allOf].flatMap(listItems)];
  const properties = Object.entries(isJsonObject(node.properties) ? node.properties : {});
  const isLeaf = path.length > 0 && properties.length === 0 && !inner.some(isJsonObject);
  if (isLeaf)
    return ["boolean", "object", "null"].some((type) => type === node.type) ? [] : [{ path, node }];
  return [
    ...inner.flatMap((one) => listLeaves(one, path)),
    ...properties.flatMap(([name, one]) =>
      /^[^{}.]{1,64}$/.test(name) ? listLeaves(one, [...path, name]) : [],
    ),
  ];
}

export function toSnakeCase(name: string): string {
  return name.replaceAll(/(?<=[a-z\d])(?=[A-Z])|-/g, "_").toLowerCase();
}
