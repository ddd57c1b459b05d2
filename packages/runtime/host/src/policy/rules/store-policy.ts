import { isDeepStrictEqual } from "node:util";
import type * as z from "zod";
import type { HostFileIssue, Policy, Rule } from "@mortise/policy";
import { describeRule, policy as policyShape } from "@mortise/policy/internal";
import { formatPath } from "@mortise/manifest/internal";
import type { Store, StoredPolicies, Transaction } from "@mortise/store/internal";
import { MortiseError, printable, type JsonObject } from "@mortise/surfaces";
import { record } from "../../audit/record.js";
import type { Logger } from "../../base/logger.js";
import type { Registry } from "../../registry/registry.js";
import type { Snapshot } from "../../registry/snapshot.js";
import { checkPolicy, type PolicySubjects } from "./check-policy.js";
import { getRuleName } from "./rulebook.js";

export interface PolicyDeps {
  readonly store: Store;
  readonly registry: Registry;
}

export function parsePolicy(caller: string, given: unknown): Policy {
  return parseGiven(policyShape, { caller, name: "policy" }, given);
}

/** Checks a policy or a file that a program passed, and returns it as plain data. */
export function parseGiven<T>(
  shape: z.ZodType<T>,
  { caller, name }: { readonly caller: string; readonly name: string },
  given: unknown,
): T {
  const { success, data, error } = shape.safeParse(given);
  if (success) return JSON.parse(JSON.stringify(data)) as T;
  const [issue] = error.issues;
  const where = [name, ...(issue?.path ?? [])].map((key) =>
    typeof key === "number" ? key : String(key),
  );
  const problem = printable(`${formatPath(where)}: ${issue?.message}`);
  throw new MortiseError("invalid_policy", `${caller}: ${problem}`);
}

export async function listSubjects(
  store: Store,
  { tools, policies }: Snapshot,
  origin: keyof StoredPolicies,
): Promise<PolicySubjects> {
  const other = policies[origin === "applied" ? "passed" : "applied"];
  const users = await store.policies.listKnownUsers();
  return {
    tools: [...tools.values()],
    users,
    unlisted: [],
    groups: Object.keys(other.groups ?? {}),
  };
}

/** Replaces one of the host's two policies, and resolves to its warnings. An error changes nothing. */
export async function replacePolicy(
  { store, registry }: PolicyDeps,
  origin: keyof StoredPolicies,
  policy: Policy,
): Promise<HostFileIssue[]> {
  const subjects = await listSubjects(store, await registry.current(), origin);
  const issues = await checkPolicy(policy, subjects);
  assertNoError(issues);
  await registry.change((transaction) => editPolicy(transaction, origin, () => policy));
  return issues;
}

/**
 * Stores the policy that an embedder passed. One that is already stored is not checked again, so
 * that a server which changes a tool's schema cannot keep the host from starting.
 */
export async function adoptPolicy(
  deps: PolicyDeps & { readonly logger: Logger },
  policy: Policy,
): Promise<void> {
  if (isDeepStrictEqual((await deps.registry.current()).policies.passed, policy)) return;
  for (const { path, message } of await replacePolicy(deps, "passed", policy)) {
    deps.logger.warn({}, printable(`policy.${formatPath(path)}: ${message}`));
  }
}

export function assertNoError(issues: readonly HostFileIssue[]): void {
  const errors = issues.filter(({ severity }) => severity === "error");
  if (errors.length === 0) return;
  const lines = errors.map(({ path, message }) => printable(`${formatPath(path)}: ${message}`));
  throw new MortiseError("invalid_policy", ["Nothing was changed:", ...lines].join("\n"));
}

/** Stores a change, and audits each rule in words, so that the trail explains the calls after it. */
export async function editPolicy(
  transaction: Transaction,
  origin: keyof StoredPolicies,
  edit: (current: Policy) => Policy,
): Promise<void> {
  const before = (await transaction.policies.get())[origin];
  const after = edit(before);
  if (isDeepStrictEqual(before, after)) return;
  await transaction.policies.put(origin, after);
  const { rules: _rules, ...options } = after;
  const describe = (rule: Rule): JsonObject => ({
    name: getRuleName(rule),
    does: describeRule(rule),
  });
  const detail = {
    added: subtractRules(after, before).map(describe),
    removed: subtractRules(before, after).map(describe),
    ...(options as JsonObject),
  };
  await record(transaction, { action: "set_policy", subject: origin, detail });
}

/** The rules of one policy that the other lacks. */
export function subtractRules({ rules = [] }: Policy, { rules: others = [] }: Policy): Rule[] {
  const byName = new Map(others.map((rule) => [getRuleName(rule), rule]));
  return rules.filter((rule) => !isDeepStrictEqual(rule, byName.get(getRuleName(rule))));
}
