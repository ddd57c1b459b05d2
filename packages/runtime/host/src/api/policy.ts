import * as z from "zod";
import type { HostFileIssue, Policy } from "@mortise/policy";
import { describeRule } from "@mortise/policy/internal";
import { MortiseError, printable } from "@mortise/surfaces";
import { record } from "../audit/record.js";
import { object, text, withCheckedArguments, type Fields } from "../base/arguments.js";
import { assertUser } from "../base/user.js";
import { callFields, type CallRequest } from "../calls/call.js";
import { explainCall, type Explanation } from "../calls/explain.js";
import type { PipelineDeps } from "../calls/pipeline.js";
import { permitEveryone, everyoneFields } from "../policy/rules/permit-everyone.js";
import { getRulebook, type NamedRule } from "../policy/rules/rulebook.js";
import { parsePolicy, replacePolicy } from "../policy/rules/store-policy.js";

/** A rule that is in force, with how often it has decided a call. */
export interface RuleStatus extends NamedRule {
  /** What it does, in words. */
  readonly description: string;
  /** How many calls in the audit trail it decided. */
  readonly count: number;
  /** When it last decided one. */
  readonly lastAt: Date | undefined;
}

/** A destination that a user has approved with "always". */
export interface KnownDestination {
  /** The extension for which it is known. */
  readonly extension: string;
  /** An address, a host or a name. */
  readonly destination: string;
}

const forgetFields = { user: text, extension: text, destination: text.optional() };

/** The rules that bind every user, and what the guard remembers. Let only the owner change them. */
export interface Policies {
  /** The policy that was last applied or set. The one passed to `createHost` holds beside it. */
  get(): Promise<Policy>;
  /** Replaces that policy in every process, and resolves to its warnings. An error changes nothing. */
  set(policy: Policy): Promise<HostFileIssue[]>;
  /** Writes the rule for a tool id or a pattern that binds every user, and resolves to its warnings. */
  permit(rule: Fields<typeof everyoneFields>): Promise<HostFileIssue[]>;
  /** Every rule that is in force. */
  rules(): Promise<RuleStatus[]>;
  /** Says what would happen to a call, and runs nothing. It rejects for an unknown tool or a bad input. */
  explain(request: CallRequest): Promise<Explanation>;
  /** The destinations that this user has approved. */
  destinations(user: string): Promise<KnownDestination[]>;
  /** Makes one of a user's destinations ask again, or all those of an extension. */
  forget(only: Fields<typeof forgetFields>): Promise<void>;
}

const signatures = {
  get: {},
  set: { policy: z.unknown() },
  permit: { rule: object(everyoneFields) },
  rules: {},
  explain: { request: object(callFields) },
  destinations: { user: text },
  forget: { only: object(forgetFields) },
};

export function createPolicies(deps: PipelineDeps): Policies {
  const { store, registry } = deps;
  return withCheckedArguments<Policies>("host.policy", signatures, {
    get: async () => structuredClone((await registry.current()).policies.applied),
    set: (policy) => replacePolicy(deps, "applied", parsePolicy("host.policy.set", policy)),
    permit: (rule) => permitEveryone(deps, rule),
    async rules() {
      const { rules } = getRulebook(await registry.current());
      const tallies = new Map((await store.audit.tallyRules()).map((one) => [one.rule, one]));
      return structuredClone(rules).map((rule) => {
        const tally = tallies.get(rule.name);
        const used = { count: tally?.count ?? 0, lastAt: tally && new Date(tally.lastAt) };
        return { ...rule, description: describeRule(rule), ...used };
      });
    },
    explain: (request) => explainCall(deps, request),
    async destinations(user) {
      assertUser(user);
      const key = (one: KnownDestination): string => `${one.extension} ${one.destination}`;
      return (await store.guard.listApproved(user)).sort((a, b) => key(a).localeCompare(key(b)));
    },
    forget: (only) =>
      store.transaction(async (transaction) => {
        const { user, extension, destination } = only;
        if (destination === "" || (await transaction.guard.forget(only)) === 0) {
          const what = destination === undefined ? "any destination" : `"${destination}"`;
          const message = `That user has not approved ${what} for "${extension}". List their destinations.`;
          throw new MortiseError("unknown_destination", printable(message));
        }
        const contents = destination === undefined ? undefined : { destinations: [destination] };
        await record(transaction, { user, action: "forget", subject: extension, contents });
      }),
  });
}
