import type { Injection } from "../schema/injection.js";

/** "a", "a and b", "a, b and c". */
export function series(items: readonly string[]): string {
  const head = items.slice(0, -1).join(", ");
  return [head, ...items.slice(-1)].filter(Boolean).join(" and ");
}

/** An origin in its shortest exact form: `https` and a default port go without saying. */
export function originInWords(host: string, scheme = "https", port?: number): string {
  const isDefault = port === undefined || port === (scheme === "http" ? 80 : 443);
  const prefix = scheme === "https" ? "" : `${scheme}://`;
  return `${prefix}${host.toLowerCase()}${isDefault ? "" : `:${port}`}`;
}

/** Like {@link originInWords}, with a lone `*` spelt out. */
export function placeInWords(host: string, scheme = "https", port?: number): string {
  const origin = originInWords(host, scheme, port);
  if (host !== "*") return origin;
  return origin === "*" ? "any host" : `any host (${origin})`;
}

/** The host and port of a URL, which may hold a per-customer label. */
export function hostOfUrl(url: string): string {
  const origin = /^\w+:\/\/[^/?]*/.exec(url)?.[0] ?? url;
  return origin.toLowerCase().replace(/^https:\/\//, "");
}

const AUTHENTICATION_HEADER = /auth|key|token|secret|credential|password|cookie/i;

/** Anywhere but in an authentication header, a vendor may store a secret or echo it back. */
export function mightLeak(injection: Injection): boolean {
  if (injection.type === "header") return !AUTHENTICATION_HEADER.test(injection.name);
  return injection.type !== "basic" && injection.type !== "vapid_authorization";
}

/** Where a secret goes in a request, and the warning that is due. */
export function placementInWords(injection: Injection): string {
  const warning = mightLeak(injection) ? ", where the extension might learn it" : "";
  return slotOf(injection) + warning;
}

function slotOf(injection: Injection): string {
  switch (injection.type) {
    case "header":
      return `in the ${injection.name.toLowerCase()} header`;
    case "basic":
      return `as the Basic password of ${injection.username}`;
    case "vapid_authorization":
      return "as a Web Push signature";
    case "query_param":
      return `in the query parameter ${injection.name}`;
    case "path_placeholder":
      return "in the URL's path";
    case "body_json_pointer":
      return `in the body at ${injection.pointer}`;
    case "env":
      return `in the environment variable ${injection.name}`;
  }
}
