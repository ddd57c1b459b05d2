import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { AuditEntry, Input } from "../../data/api.js";
import { useQuery } from "../../data/use-query.js";
import { humanize } from "../../data/format.js";
import { Button } from "../../ui/button.js";
import { Badge, Empty, Loaded, type Tone } from "../../ui/states.js";
import { EntryDetails, EntryTime } from "./entry.js";

// Most audit entries are successes, so only refusals and failures get a colour.
const TONES: Record<AuditEntry["verdict"], Tone> = {
  ok: "plain",
  refused: "caution",
  failed: "bad",
};

export function Entries({
  query,
  everyMs,
}: {
  query: Input<"audit.list">;
  everyMs: number | undefined;
}): VNode {
  // The cursor of each page visited so far. The last cursor is that of the current page.
  const [cursors, setCursors] = useState<readonly number[]>([]);
  const page = useQuery("audit.list", { ...query, before: cursors.at(-1) }, everyMs);
  return (
    <Loaded query={page}>
      {({ entries, older }) => (
        <>
          {entries.length === 0 ? (
            <Empty icon="activity" title="Nothing matches">
              Try a longer period or fewer filters. Ids and user names must match exactly.
            </Empty>
          ) : (
            <ul class="card entries" aria-label="Entries">
              {entries.map((entry) => (
                <Row key={entry.id} entry={entry} />
              ))}
            </ul>
          )}
          <footer>
            {cursors.length > 0 && (
              <Button onClick={() => setCursors(cursors.slice(0, -1))}>Newer</Button>
            )}
            {older !== undefined && (
              <Button onClick={() => setCursors([...cursors, older])}>Older</Button>
            )}
          </footer>
        </>
      )}
    </Loaded>
  );
}

function Row({ entry }: { entry: AuditEntry }): VNode {
  const { at, user, action, subject, outcome, verdict, sentence } = entry;
  return (
    <li>
      <details>
        <summary>
          <EntryTime at={at} />
          <span class="what">
            <span class="capital">{humanize(action)}</span> <code>{subject}</code>
          </span>
          <span class="who hint">{user}</span>
          <Badge tone={TONES[verdict]}>{outcome === "ok" ? "OK" : humanize(outcome)}</Badge>
        </summary>
        <div class="entry stack">
          <p>{sentence}</p>
          <EntryDetails entry={entry} />
        </div>
      </details>
    </li>
  );
}
