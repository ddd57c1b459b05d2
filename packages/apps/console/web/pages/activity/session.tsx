import type { VNode } from "preact";
import { href } from "../../data/route.js";
import { useQuery } from "../../data/use-query.js";
import { Page } from "../../ui/page.js";
import { Empty, Loaded, Notice } from "../../ui/states.js";
import { EntryDetails, EntryTime } from "./entry.js";

/** One session as a timeline in sentences, oldest first. */
export function SessionPage({ id }: { id: string }): VNode {
  const timeline = useQuery("audit.session", { session: id });
  return (
    <Page
      title="Session"
      lead={<code>{id}</code>}
      back={{ href: href("activity"), label: "Activity" }}
    >
      <Loaded query={timeline}>
        {({ entries, hasOlder }) =>
          entries.length === 0 ? (
            <Empty icon="activity" title="This session has no entries">
              Its id must match exactly, and old entries are deleted.
            </Empty>
          ) : (
            <>
              {hasOlder && (
                <Notice>
                  These are its newest {entries.length} entries. To see the others, filter the
                  Activity page by this session.
                </Notice>
              )}
              <ol class="card timeline" aria-label="Timeline">
                {entries.map((entry) => (
                  <li key={entry.id} class={entry.verdict}>
                    <EntryTime at={entry.at} />
                    <div>
                      <p>{entry.sentence}</p>
                      <details>
                        <summary>Details</summary>
                        <div class="stack">
                          <EntryDetails entry={entry} />
                        </div>
                      </details>
                    </div>
                  </li>
                ))}
              </ol>
            </>
          )
        }
      </Loaded>
    </Page>
  );
}
