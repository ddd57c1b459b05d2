import type { JsonObject } from "@mortise/surfaces";

export const ORIGINS = ["mcp", "chat", "view", "console", "command", "library"] as const;

/** The way by which a call reached the host. */
export type Origin = (typeof ORIGINS)[number];

/** What a rule's `when` and an embedder's `check` know about a call. */
export interface PolicyCall {
  /** The tool's id. */
  readonly tool: string;
  /** The arguments, which fit the tool's schema. */
  readonly input: JsonObject;
  /** Whose call it is. */
  readonly user: string;
  /** The names of the user's groups. */
  readonly groups: readonly string[];
  /** Where the call goes. Undefined if that cannot be told with certainty. */
  readonly destinations: readonly string[] | undefined;
  /** The way by which the call reached the host. */
  readonly origin: Origin;
}

const ORIGIN_OF_CLIENT: ReadonlyMap<string, Origin> = new Map([
  ["token", "mcp"],
  ["stdio", "mcp"],
  ["chat", "chat"],
  ["console", "console"],
  ["command", "command"],
]);

/** A client's name starts with its kind, as in `token:<id>`. */
export function getOrigin(client: string): Origin {
  return ORIGIN_OF_CLIENT.get(client.split(":", 1)[0] ?? "") ?? "library";
}
