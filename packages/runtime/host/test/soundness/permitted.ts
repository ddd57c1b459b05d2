import type { Injection, ResolvedExtensionManifest, ResolvedTool } from "@mortise/manifest";
import type { JsonObject } from "@mortise/surfaces";
import { canonicalJson } from "@mortise/surfaces/internal/json";
import { judge, type Attempt } from "../../src/network/policy.js";
import { channelRules, toolRules, type EgressRule } from "../../src/network/rules.js";
import { problemsWith } from "../../src/schemas/validate.js";
import { decide } from "../../src/policy/permission.js";
import { findRoute } from "../../src/policy/guard/route.js";
import { Rulebook } from "../../src/policy/rules/rulebook.js";
import type { ActiveTool } from "../../src/registry/snapshot.js";
import { HANDLES, HOSTS } from "./manifests.js";

const ORIGINS = [...HOSTS, "c.acme.example", "x.a.acme.example"].flatMap((host) => [
  `https://${host}`,
  `https://${host}:8443`,
  `http://${host}`,
]);
const PATHS = ["/", "/v1/a", "/v1/c", "/v1/a/b", "/v1/a/c", "/v1/a%2Fb"];
const SIZES = [5, 6, 100, 101];

const ATTEMPTS: Attempt[] = ORIGINS.flatMap((origin) =>
  PATHS.map((path) => new URL(origin + path)),
).flatMap((url) => [
  { method: "GET", url, redirected: false },
  { method: "POST", url, redirected: false },
  { method: "GET", url, redirected: true },
]);

const INPUTS: JsonObject[] = [
  {},
  ...["a", "abc", "abcdef", 1].map((id) => ({ id, state: "open" })),
  ...[undefined, "open", "closed", "other"].flatMap((state) =>
    [undefined, 0, 1, 4, 5, 5.5, 6, 100, 101, "x"].map((days) => ({ id: "a", state, days })),
  ),
  { id: "a", state: "open", extra: true },
  { id: "a", state: "closed", extra: true },
];

// Most mutants leave most parts alone, and compiling a schema is slow.
const cache = new Map<string, string[]>();

function once(part: object, work: () => Iterable<string>): string[] {
  const key = JSON.stringify(part);
  const facts = cache.get(key) ?? [...work()];
  cache.set(key, facts);
  return facts;
}

/**
 * What the host's own permission table, input validation and egress policy permit, as one line for
 * each probe that gets through. A version reaches further than another if it has a line more.
 */
export function permitted({ tools, channel }: ResolvedExtensionManifest): string[] {
  return [
    ...tools.flatMap((tool) => once(tool, () => toolFacts(tool))),
    ...(channel ? once(channel, () => requests("channel", channelRules(channel))) : []),
  ];
}

const NO_RULES = new Rulebook({ applied: {}, passed: {} });

function* toolFacts(tool: ResolvedTool): Generator<string> {
  if (decide(tool, "allow").decision === "deny") return;
  for (const setting of [undefined, "allow", "ask", "deny"] as const) {
    const { decision } = decide(tool, setting);
    if (decision !== "deny") yield `${tool.id} can run, set to ${setting}`;
    if (decision === "allow") yield `${tool.id} runs unasked, set to ${setting}`;
  }
  const route = findRoute(NO_RULES, { tool } as ActiveTool, { id: "a", state: "open" });
  for (const known of [[], ["a"], ["open"], ["a", "open"]]) {
    const isKnown =
      route.isAddressed && route.destinations.every(({ text }) => known.includes(text));
    const passes = tool.effects.includes("network") && (isKnown || !route.isOutgoing);
    if (passes) yield `${tool.id} passes the guard, knowing [${known.join()}]`;
  }
  for (const handle of HANDLES) {
    const isNeeded = tool.credentials.some((it) => it.handle === handle && it.required);
    if (!isNeeded) yield `${tool.id} runs for a user without ${handle}`;
  }
  const schema = tool.input_schema ?? {};
  for (const input of once(schema, () => accepted(schema))) yield `${tool.id} takes ${input}`;
  yield* requests(tool.id, toolRules(tool));
}

function* accepted(schema: JsonObject): Generator<string> {
  for (const input of INPUTS) {
    const filled: JsonObject = JSON.parse(JSON.stringify(input));
    if (problemsWith(filled, schema, "input").length > 0) continue;
    yield `${canonicalJson(input)} as ${canonicalJson(filled)}`;
  }
}

function* requests(who: string, rules: readonly EgressRule[]): Generator<string> {
  for (const attempt of ATTEMPTS) {
    const judgement = judge(rules, attempt);
    if (!judgement.allowed) continue;
    const { requestLimit, responseLimit } = judgement.rule;
    const request = `${who} ${attempt.redirected ? "follows" : attempt.method} ${attempt.url.href}`;
    const upTo = (limit: number): number[] => SIZES.filter((size) => size <= limit);
    yield request;
    yield* upTo(requestLimit).map((size) => `${request} sending ${size} bytes`);
    yield* upTo(responseLimit).map((size) => `${request} reading ${size} bytes`);
    for (const { handle, injection } of judgement.placements) {
      yield `${request} with ${handle} ${slotOf(injection)}`;
    }
  }
}

function slotOf(injection: Injection): string {
  return canonicalJson(
    injection.type === "header" ? { ...injection, name: injection.name.toLowerCase() } : injection,
  );
}
