import type { Egress } from "@mortise/adapters";
import { MESSAGE_LIMIT } from "../wire.js";

export const API = "https://api.acme.example/v1";

type Query = Record<string, string | number | undefined>;

/** Rejects with the response, if that is no success. */
export async function request<Reply>(
  fetch: Egress,
  method: string,
  path: string[],
  { query = {}, body }: { query?: Query; body?: object } = {},
): Promise<Reply> {
  const url = new URL([API, ...path.map(encodeURIComponent)].join("/"));
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) url.searchParams.set(name, String(value));
  }
  const headers = { "content-type": "application/json" };
  const response = await fetch(url, { method, headers, body: JSON.stringify(body) });
  if (!response.ok) throw response;
  return response.json() as Promise<Reply>;
}

export const postsIn = (room: string, ...rest: string[]) => ["rooms", room, "posts", ...rest];

/** Cuts a text into messages, at a space where there is one. */
export function split(text: string): string[] {
  const piece = String.raw`\S[^]{0,${MESSAGE_LIMIT - 1}}(?=\s|$)|\S{1,${MESSAGE_LIMIT}}`;
  return text.match(new RegExp(piece, "g")) ?? [];
}
