import * as z from "zod";
import type { JsonObject } from "@mortise/surfaces";
import { prose, Unconvertible, unread, type Description } from "./description.js";
import { inputsOf } from "./inputs.js";
import { brief, snakeCase } from "./names.js";
import type { Listed } from "./operations.js";
import { securityOf } from "./security.js";
import { serverOf, serversShape } from "./server.js";
import type { SignIn } from "./sign-in.js";

const MAX_NAME = 80;
const MAX_DESCRIPTION = 300;
const READABLE = /json|xml|yaml|^text\/|^\*\/\*$|urlencoded/i;

const shared = z.object({ parameters: z.array(unread).default([]), servers: serversShape });

const operationShape = shared.extend({
  description: prose,
  deprecated: z.boolean().default(false),
  requestBody: unread.optional(),
  responses: z.record(z.string(), unread).default({}),
});

const responseShape = z
  .object({ content: z.record(z.string(), unread).default({}) })
  .catch({ content: {} });

/** An operation as a tool, before it is written down. */
export interface Tool {
  readonly operation: string;
  /** What follows the extension's id in its own, unless another tool has it. */
  readonly name: string;
  readonly summary: string;
  /** The summary, and the start of the operation's own description. */
  readonly description: string;
  readonly writes: boolean;
  readonly server: URL;
  readonly http: JsonObject;
  readonly input: JsonObject;
  /** Absent if it needs no sign-in. */
  readonly scopes: readonly string[] | undefined;
  readonly leftOut: readonly string[];
}

export interface ToolContext {
  readonly description: Description;
  readonly signIn: SignIn;
  /** The one that the author chose. */
  readonly server: URL | undefined;
  /** Whether the author asked for this one by its whole id. */
  readonly isNamed: boolean;
}

export function toolOf(listed: Listed, context: ToolContext): Tool {
  const { description, signIn } = context;
  const { id, method, summary } = listed;
  if (method === "OPTIONS" || method === "TRACE")
    throw new Unconvertible(`its method is ${method}`);
  const operation = description.read(operationShape, listed.node, "it");
  const pathItem = description.read(shared, listed.pathItem, "its path");
  if (operation.deprecated && !context.isNamed) {
    throw new Unconvertible("it is deprecated. Name it with --operation to have it anyway");
  }
  assertReadable(operation.responses, description);

  const servers = operation.servers.length > 0 ? operation.servers : pathItem.servers;
  const server = serverOf(servers, description, context.server);
  const { schema, path, placement, leftOut } = inputsOf(
    {
      method,
      path: urlPathOf(listed),
      parameters: [...pathItem.parameters, ...operation.parameters],
      body: operation.requestBody,
      secretPlaces: signIn.places,
    },
    description,
  );
  const title = sentence(brief(summary, MAX_DESCRIPTION));
  const detail = sentence(brief(operation.description ?? "", MAX_DESCRIPTION));
  const fallback = `${method} ${listed.path}`;
  return {
    operation: id,
    name: (snakeCase(id) || snakeCase(fallback)).slice(0, MAX_NAME),
    summary: title || detail || fallback,
    description: (detail.startsWith(title) ? detail : `${title} ${detail}`.trim()) || fallback,
    writes: method !== "GET" && method !== "HEAD",
    server,
    http: { method, url: server.href.replace(/\/$/, "") + path, ...placement },
    input: schema,
    scopes: signIn.scopesFor(securityOf(listed, description)),
    leftOut,
  };
}

/** Some descriptions tell two operations on one path apart by a fragment, or leave out the slash. */
function urlPathOf({ path }: Listed): string {
  const rooted = path.replace(/#.*/, "").replace(/^\/?/, "/");
  return rooted.replaceAll(/ (?![^{}]*\})/g, "%20");
}

function sentence(text: string): string {
  return /[\p{L}\p{N}]$/u.test(text) ? `${text}.` : text;
}

function assertReadable(responses: JsonObject, description: Description): void {
  const statuses = Object.keys(responses);
  const successes = statuses.filter((status) => status.startsWith("2"));
  if (successes.length === 0 && statuses.some((status) => /^30[12378]$/.test(status))) {
    throw new Unconvertible("it answers with a redirect to a host that is not described");
  }
  const types = successes.flatMap((status) =>
    Object.keys(description.read(responseShape, responses[status], "a reply").content),
  );
  if (types.length > 0 && !types.some((type) => READABLE.test(type))) {
    throw new Unconvertible(`it answers with ${types.join(" or ")}, which needs code`);
  }
}
