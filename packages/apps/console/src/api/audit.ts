import * as z from "zod";
import {
  describeAuditEntry,
  formatAuditEntries,
  type AuditEntry,
  type AuditQuery,
  type Host,
} from "@mortise/host";
import { REFUSALS } from "@mortise/host/internal";
import { name, operation } from "./operation.js";

const MINUTE_MS = 60_000;
const PAGE_SIZE = 50;
const LARGE_PAGE_SIZE = 500;

/** An audit entry is `refused` if the host blocked the action, and `failed` for any other error. */
type Verdict = "ok" | "refused" | "failed";

const time = z.iso.datetime().transform((text) => new Date(text));

const scope = {
  since: time,
  until: time.optional(),
  user: name.optional(),
  subject: name.optional(),
  client: name.optional(),
  session: name.optional(),
  rule: name.optional(),
  search: name.optional(),
  refused: z.boolean().optional(),
};

const page = {
  ...scope,
  action: name.optional(),
  outcome: name.optional(),
  before: z.int().optional(),
};

export const auditOperations = {
  "audit.list": operation(page, async (query, { host }) => {
    const { entries, older } = await readPage(host, query, PAGE_SIZE);
    return { entries: entries.map(present), older };
  }),
  /** The newest entries of one session, from any time. */
  "audit.session": operation({ session: name }, async (query, { host }) => {
    const { entries, older } = await readPage(host, query, LARGE_PAGE_SIZE);
    return { entries: entries.map(present).reverse(), hasOlder: older !== undefined };
  }),
  "audit.tally": operation({ ...scope, stepMs: z.int().min(MINUTE_MS) }, async (query, { host }) =>
    (await host.audit.tally(query)).map((count) => ({ ...count, verdict: getVerdict(count) })),
  ),
  /** One part of a file. The page asks for the next with `before`. */
  "audit.export": operation(
    { ...page, format: z.enum(["jsonl", "csv"]) },
    async ({ format, ...query }, { host }) => {
      const { entries, older } = await readPage(host, query, LARGE_PAGE_SIZE);
      const header = query.before === undefined;
      return { text: await formatAuditEntries(entries, { format, header }), older };
    },
  ),
};

async function readPage(
  host: Host,
  query: AuditQuery,
  size: number,
): Promise<{ entries: AuditEntry[]; older: number | undefined }> {
  const found = await host.audit.list({ ...query, limit: size + 1 });
  const entries = found.slice(0, size);
  return { entries, older: found.length > size ? entries.at(-1)?.id : undefined };
}

function present(entry: AuditEntry): AuditEntry & { verdict: Verdict; sentence: string } {
  return { ...entry, verdict: getVerdict(entry), sentence: describeAuditEntry(entry) };
}

function getVerdict({ action, outcome }: Pick<AuditEntry, "action" | "outcome">): Verdict {
  if (action === "deny" || REFUSALS.includes(outcome)) return "refused";
  // A call is audited as "started" before it runs, and it may still be running.
  return outcome === "ok" || outcome === "started" ? "ok" : "failed";
}
