import { Option, type Command } from "commander";
import type { AuditQuery, Host } from "@mortise/host";
import { usageError } from "../errors.js";
import { integer, nonEmpty } from "../input/options.js";
import { time } from "../input/time.js";
import type { Session } from "../session.js";
import { drawEntries, drawStory } from "../views/audit.js";

const SHOWN_BY_DEFAULT = 50;
const PAGE_SIZE = 500;

interface Options extends AuditQuery {
  readonly format?: "jsonl" | "csv";
  readonly details?: boolean;
}

export function audit(program: Command, session: Session): void {
  program
    .command("audit")
    .description("show calls, refusals and changes, newest first")
    .option("--action <name>", "such as call, install or connect")
    .option("--subject <id>", "a tool, a vendor, or an extension with its tools")
    .option("--client <name>", "such as token:ID, or a kind such as token or chat:slack", nonEmpty)
    .option("--session <id>", "one session, told from its start", nonEmpty)
    .option("--rule <name>", "only the calls that this rule decided", nonEmpty)
    .option("--refused", "only what was refused, denied or made to wait")
    .option("--search <text>", "only entries that hold this text, in any letter case", nonEmpty)
    .option("--since <time>", "such as 2h, 7d, 2026-03-14 or 2026-03-14T09:30", time("start"))
    .option("--until <time>", "in the same forms; a date includes its day", time("end"))
    .option(
      "--limit <count>",
      `how many (default: ${SHOWN_BY_DEFAULT}, or all with --format)`,
      integer(1, 100_000),
    )
    .option("--before <entry>", "only entries older than this one", integer(1, 2 ** 53 - 1))
    .option("--details", "tell each entry in sentences, with its input and requests")
    .addOption(new Option("--format <format>", "export the entries").choices(["jsonl", "csv"]))
    .action(async ({ format, details, ...filters }: Options) => {
      if (format && session.options.json) throw usageError("Give either --format or --json.");
      if (filters.since && filters.until && filters.since >= filters.until) {
        throw usageError("--since must be earlier than --until.");
      }
      const host = await session.openHost();
      const query = { ...filters, user: session.options.user };
      if (format) return exportEntries(session, host, query, format);

      const { limit = SHOWN_BY_DEFAULT } = query;
      const entries = await host.audit.list({ ...query, limit });
      const { describeAuditEntry } = await import("@mortise/host");
      session.report({ ok: true, entries }, (screen) => {
        if (entries.length === 0) return screen.paragraph("There are no such entries.");
        if (query.session !== undefined)
          drawStory(screen, entries.toReversed(), describeAuditEntry);
        else if (details) drawStory(screen, entries, describeAuditEntry);
        else drawEntries(screen, entries);
        if (query.limit !== undefined || entries.length < limit) return;
        session.aside.paragraph(`These are the newest ${limit}. For more, add --limit.`);
      });
    });
}

/** Writes one page at a time, so that a trail of any size fits in memory. */
async function exportEntries(
  { io: { stdout } }: Session,
  host: Host,
  { limit = Infinity, before, ...query }: AuditQuery,
  format: "jsonl" | "csv",
): Promise<void> {
  const { formatAuditEntries } = await import("@mortise/host");
  for (let [left, header] = [limit, true]; left > 0; [left, header] = [left - PAGE_SIZE, false]) {
    const page = await host.audit.list({ ...query, before, limit: Math.min(left, PAGE_SIZE) });
    const text = await formatAuditEntries(page, { format, header });
    await new Promise((resolve) => stdout.write(text, resolve));
    if (page.length < PAGE_SIZE) return;
    before = page.at(-1)?.id;
  }
}
