import type { VNode } from "preact";
import { printable } from "@mortise/surfaces";
import type { AuditEntry } from "../../data/api.js";
import { href } from "../../data/route.js";
import { Facts, JsonBlock } from "../../ui/values.js";

const WHEN = new Intl.DateTimeFormat(undefined, {
  month: "short",
  day: "numeric",
  hour: "2-digit",
  minute: "2-digit",
  second: "2-digit",
  hourCycle: "h23",
});

export function EntryTime({ at }: { at: string }): VNode {
  return (
    <time class="hint" dateTime={at}>
      {WHEN.format(new Date(at))}
    </time>
  );
}

/** All that an entry holds. */
export function EntryDetails({ entry }: { entry: AuditEntry }): VNode {
  const { client, session, rule, destinations = [], input, result, detail } = entry;
  return (
    <>
      <Facts
        facts={{
          Client: client,
          Session: session && <a href={href("activity", "session", session)}>{session}</a>,
          Rule: rule && <a href={href("rules")}>{rule}</a>,
          Destinations: printable(destinations.join(", ")),
        }}
      />
      {input !== undefined && <JsonBlock label="Input" value={input} />}
      {result !== undefined && <JsonBlock label="Result" value={result} />}
      <JsonBlock label="Details" value={detail} />
    </>
  );
}
