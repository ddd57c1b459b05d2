import * as z from "zod";
import type { AuditFilter, Store } from "@mortise/store/internal";
import { MortiseError } from "@mortise/surfaces";
import {
  date,
  flag,
  number,
  object,
  text,
  withCheckedArguments,
  type Fields,
} from "../base/arguments.js";
import { mentions, toAuditEntry, type AuditEntry } from "./entry.js";
import { REFUSALS } from "./refusals.js";

const PAGE_SIZE = 500;

const filterFields = {
  /** Only this user's entries. */
  user: text.optional(),
  /** Only this action, such as `call`. */
  action: text.optional(),
  /** Only this outcome, such as `ok` or an error's code. */
  outcome: text.optional(),
  /** Only this subject. An extension's id also matches its tools. */
  subject: text.optional(),
  /** Only this client, such as `token:<id>`. A kind such as `token` or `chat:slack` matches all of them. */
  client: text.optional(),
  /** Only this session. */
  session: text.optional(),
  /** Only the calls that the rule with this name decided. */
  rule: text.optional(),
  /** Only the calls that were refused or made to wait, and the approvals that were denied. */
  refused: flag.optional(),
  /** Only entries that contain this text, ignoring case. This is slow, because it decrypts every entry that the other filters match. */
  search: text.optional(),
  /** Leaves out the entries from this time on. */
  until: date.optional(),
};

const queryFields = {
  ...filterFields,
  /** Leaves out older entries. */
  since: date.optional(),
  /** Lists entries older than the one with this id. */
  before: z.int("an entry's id").optional(),
  /** 100 by default. */
  limit: number.optional(),
};

const tallyFields = { ...filterFields, since: date, stepMs: number };

/** Which entries to list. */
export interface AuditQuery extends Fields<typeof queryFields> {}

/** The number of entries with one action and outcome in one interval of time. */
export interface AuditCount extends Pick<AuditEntry, "action" | "outcome"> {
  /** When the interval begins. */
  readonly at: Date;
  /** The number of entries. */
  readonly count: number;
}

/** The audit trail of calls, refusals and changes. */
export interface Audit {
  /** Newest first. */
  list(query?: AuditQuery): Promise<AuditEntry[]>;
  /** Counts in steps of `stepMs` from `since` on, oldest first. Empty steps are left out. */
  tally(query: Fields<typeof tallyFields>): Promise<AuditCount[]>;
}

const signatures = {
  list: { query: object(queryFields).optional() },
  tally: { query: object(tallyFields) },
};

export function createAudit(store: Store): Audit {
  /** Inputs are sealed, so the database cannot search them. */
  async function* search(filter: AuditFilter, wanted: string): AsyncGenerator<AuditEntry> {
    let { before } = filter;
    do {
      const page = await store.audit.list({ ...filter, before, limit: PAGE_SIZE });
      yield* page.map(toAuditEntry).filter((entry) => mentions(entry, wanted));
      before = page[PAGE_SIZE - 1]?.id;
    } while (before !== undefined);
  }

  return withCheckedArguments<Audit>("host.audit", signatures, {
    async list({ limit = 100, search: wanted, ...query } = {}) {
      assertCount("The limit", limit);
      const filter = toFilter(query);
      if (!wanted) return (await store.audit.list({ ...filter, limit })).map(toAuditEntry);
      const entries: AuditEntry[] = [];
      for await (const entry of search(filter, wanted)) if (entries.push(entry) === limit) break;
      return entries;
    },

    async tally({ stepMs, search: wanted, ...query }) {
      assertCount("The step", stepMs);
      const filter = { ...toFilter(query), since: query.since.getTime() };
      const startOf = (step: number): Date => new Date(filter.since + step * stepMs);
      if (!wanted) {
        const counts = await store.audit.tally(filter, stepMs);
        return counts.map(({ step, ...count }) => ({ at: startOf(step), ...count }));
      }
      const counts = new Map<string, AuditCount>();
      for await (const { at, action, outcome } of search(filter, wanted)) {
        const step = Math.floor((at.getTime() - filter.since) / stepMs);
        const key = `${step} ${action} ${outcome}`;
        const count = (counts.get(key)?.count ?? 0) + 1;
        counts.set(key, { at: startOf(step), action, outcome, count });
      }
      return [...counts.values()].sort((a, b) => a.at.getTime() - b.at.getTime());
    },
  });
}

function toFilter({ since, until, refused, ...filter }: AuditQuery): AuditFilter {
  return {
    ...filter,
    since: since && toTimestamp("since", since),
    until: until && toTimestamp("until", until),
    anyOf: refused ? { outcomes: REFUSALS, actions: ["deny"] } : undefined,
  };
}

function assertCount(name: string, value: number): void {
  if (!Number.isSafeInteger(value) || value < 1) {
    throw new MortiseError("invalid_value", `${name} must be a whole number, 1 or more.`);
  }
}

function toTimestamp(name: string, time: Date): number {
  if (Number.isNaN(time.getTime()))
    throw new MortiseError("invalid_value", `"${name}" is no date.`);
  return time.getTime();
}
