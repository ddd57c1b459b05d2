import { isJsonObject, type Json } from "@mortise/surfaces";
import { isEqual, shown, type Within } from "./finding.js";

interface Origin {
  readonly host: string;
  /** The scheme, the port and anything else, which all have to be equal. */
  readonly rest: Json;
}

const ORIGIN = /^(?:([a-z]+):\/\/)?([^:/]+)(?::(\d+))?$/;

/** Takes a host pattern, `scheme://host:port`, or an object with `host` or `host_pattern`. */
export const withinOrigin: Within = (inner, outer) => {
  const [narrow, wide] = [originOf(inner), originOf(outer)];
  return (
    !!narrow && !!wide && isEqual(narrow.rest, wide.rest) && withinHost(narrow.host, wide.host)
  );
};

export function shownOrigin(value: Json | undefined): string {
  if (!isJsonObject(value)) return shown(value);
  const { host_pattern: pattern, host = pattern, scheme = "https", port } = value;
  return `${shown(scheme)}://${shown(host)}${port === undefined ? "" : `:${shown(port)}`}`;
}

function originOf(value: Json | undefined): Origin | undefined {
  if (typeof value === "string") {
    const [, scheme, host, port] = ORIGIN.exec(value) ?? [];
    return originOf({ scheme, host, port: port === undefined ? undefined : Number(port) });
  }
  if (!isJsonObject(value)) return undefined;
  const { host_pattern: pattern, host = pattern, scheme = "https", port, ...more } = value;
  if (typeof host !== "string") return undefined;
  const rest = { ...more, scheme, port: port ?? (scheme === "http" ? 80 : 443) };
  return { host: host.toLowerCase(), rest };
}

function withinHost(host: string, pattern: string): boolean {
  if (pattern === "*" || pattern === host) return true;
  // A per-customer label, such as {account.site}, has a dot of its own.
  return pattern === host.replace(/^(\{[^}]*\}|[^.*]+)\./, "*.");
}

export const sameUrl: Within = (a, b) =>
  typeof a === "string" && typeof b === "string" && spelling(a) === spelling(b);

function spelling(url: string): string {
  return url.replace(/^https:\/\/[^/?]*/, (origin) => origin.toLowerCase().replace(/:443$/, ""));
}

/** Takes `METHOD /path`, where `*` stands for one or more characters of a segment. */
export const withinRoute: Within = (inner, outer) => {
  const [narrow, wide] = [routeOf(inner), routeOf(outer)];
  if (!narrow || !wide || narrow.method !== wide.method) return false;
  return (
    narrow.segments.length === wide.segments.length &&
    narrow.segments.every((segment, at) => withinSegment(segment, wide.segments[at] ?? ""))
  );
};

function routeOf(value: Json | undefined): { method: string; segments: string[] } | undefined {
  if (typeof value !== "string" || !value.includes(" ")) return undefined;
  const space = value.indexOf(" ");
  const method = value.slice(0, space).trim().toUpperCase();
  return { method, segments: value.slice(space).trim().split("/") };
}

// A star in `segment` is read as a character. No literal equals it, so only a star can cover it.
function withinSegment(segment: string, pattern: string): boolean {
  const [first = "", ...literals] = pattern.split("*");
  const last = literals.pop();
  if (last === undefined) return segment === pattern;
  if (!segment.startsWith(first) || !segment.endsWith(last)) return false;

  let matched = first.length;
  for (const literal of literals) {
    const at = segment.indexOf(literal, matched + 1);
    if (at <= matched) return false;
    matched = at + literal.length;
  }
  return matched < segment.length - last.length;
}
