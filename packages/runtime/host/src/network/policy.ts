import { ANY_PATH, hidesSeparator, hidesTraversal } from "./paths.js";
import type { Destination, EgressRule, Placement } from "./rules.js";

/** A request as the manifest sees it: before the origin map, and without secrets. */
export interface DeclaredRequest {
  readonly method: string;
  readonly url: URL;
  readonly redirected: boolean;
}

export type Judgement =
  | { readonly allowed: true; readonly rule: EgressRule; readonly placements: readonly Placement[] }
  | { readonly allowed: false; readonly reason: string; readonly undeclared?: true };

/** The egress policy: whether these rules allow a request, and which secrets it then carries. */
export function judge(rules: readonly EgressRule[], attempt: DeclaredRequest): Judgement {
  const { method, url, redirected } = attempt;
  if (url.username !== "" || url.password !== "") return refuse("its URL holds a user name");
  if (url.hash !== "") return refuse('its URL holds a "#" fragment');
  if (hidesTraversal(url.pathname)) return refuse('its path hides a "." or ".." segment');

  const toOrigin = rules.filter(
    (rule) => (redirected || !rule.redirectOnly) && reaches(rule.destination, url),
  );
  if (toOrigin.length === 0) return undeclared("that origin");
  const byMethod = toOrigin.filter((rule) => rule.methods?.includes(method) ?? true);
  if (byMethod.length === 0) return undeclared(`${method} there`);

  const [rule] = byMethod
    .filter((candidate) => allowsPath(candidate, url.pathname))
    .sort((a, b) => compare(b.path.specificity, a.path.specificity));
  if (!rule) return undeclared("that path");
  const placements = rule.placements.filter(({ audience }) => reaches(audience, url));
  return { allowed: true, rule, placements };
}

function allowsPath({ path }: EgressRule, pathname: string): boolean {
  // An encoded slash could escape a path prefix on a server that decodes it.
  const isPrefix = path !== ANY_PATH && Number.isFinite(path.specificity);
  return path.matches(pathname) && !(isPrefix && hidesSeparator(pathname));
}

const DEFAULT_PORTS = { http: 80, https: 443 };

function reaches({ scheme, host, port }: Destination, url: URL): boolean {
  const defaultPort = DEFAULT_PORTS[scheme];
  return (
    url.protocol === `${scheme}:` &&
    (url.port === "" ? defaultPort : Number(url.port)) === (port ?? defaultPort) &&
    matchesHost(host.toLowerCase(), url.hostname)
  );
}

export function matchesHost(pattern: string, host: string): boolean {
  if (pattern === "*") return true;
  if (!pattern.startsWith("*.")) return pattern === host;
  const firstDot = host.indexOf(".");
  return firstDot > 0 && host.slice(firstDot) === pattern.slice(1);
}

const compare = (a: number, b: number): number => Number(a > b) - Number(a < b);

const refuse = (reason: string): Judgement => ({ allowed: false, reason });

function undeclared(what: string): Judgement {
  return { allowed: false, reason: `the manifest does not declare ${what}`, undeclared: true };
}
