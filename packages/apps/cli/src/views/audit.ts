import type { AuditEntry } from "@mortise/host";
import { isJsonList, isJsonObject, printableJson, type Json } from "@mortise/surfaces";
import { toned, type Screen } from "../terminal/screen.js";
import { formatTime } from "./words.js";

export function drawEntries(screen: Screen, entries: readonly AuditEntry[]): void {
  screen.table(
    ["entry", "time", "user", "action", "subject", "outcome", "about"],
    entries.map(({ id, at, user = "-", action, subject, outcome, rule, destinations = [] }) => [
      String(id),
      formatTime(at),
      user,
      action,
      subject,
      toned(outcome === "ok" ? "good" : "caution", outcome),
      [destinations.join(", "), rule && `rule "${rule}"`].filter(Boolean).join("; "),
    ]),
  );
}

/** Tells each entry in sentences, with all that it holds. */
export function drawStory(
  screen: Screen,
  entries: readonly AuditEntry[],
  describe: (entry: AuditEntry) => string,
): void {
  for (const entry of entries) {
    const { id, at, action, client, session, input, result, detail } = entry;
    const show = (label: string, text: string | undefined): void => {
      if (text !== undefined) screen.item(toned("faint", label.padEnd(7)), text);
    };
    const json = (value: Json | undefined): string | undefined =>
      value === undefined ? undefined : printableJson(value);
    screen.heading(`${formatTime(at)}  entry ${id}`);
    screen.paragraph(describe(entry), 2);
    show("client", client);
    show("session", session);
    show("input", json(input));
    for (const request of isJsonList(detail.requests) ? detail.requests.filter(isJsonObject) : []) {
      const { method, origin, path = "", result: status } = request as Record<string, string>;
      show("request", `${method} ${origin}${path} → ${status}`);
    }
    show("result", json(result));
    if (action !== "call" && Object.keys(detail).length > 0) show("detail", json(detail));
  }
}
