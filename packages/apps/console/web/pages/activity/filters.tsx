import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Output } from "../../data/api.js";
import { humanize } from "../../data/format.js";

/** A search reads every entry, so it waits for a pause in the typing. */
const SEARCH_DELAY_MS = 300;

type Typed = "search" | "subject" | "user" | "client" | "session" | "rule";
export type Filters = Partial<Record<Typed | "action" | "outcome", string>> & { refused?: boolean };

interface Props {
  filters: Filters;
  /** The counts of the period. Each dropdown lists only the values that occur in them. */
  counts: Output<"audit.tally">;
  onChange: (change: Filters) => void;
}

export function FilterBar({ filters, counts, onChange }: Props): VNode {
  const initial = useRef(filters).current;
  const timer = useRef<number | undefined>(undefined);
  const field = (name: Typed, label: string): VNode => (
    <input
      type="search"
      class={name === "search" ? "wide" : undefined}
      aria-label={label}
      placeholder={label}
      defaultValue={initial[name]}
      onInput={({ currentTarget: { value } }) => {
        const apply = (): void => onChange({ [name]: value.trim() || undefined });
        if (name !== "search") return apply();
        clearTimeout(timer.current);
        timer.current = window.setTimeout(apply, SEARCH_DELAY_MS);
      }}
    />
  );
  const picker = (name: "action" | "outcome", label: string): VNode => (
    <select
      aria-label={label}
      value={filters[name] ?? ""}
      onChange={({ currentTarget }) => onChange({ [name]: currentTarget.value || undefined })}
    >
      <option value="">Any {name}</option>
      {[...new Set([...counts.map((count) => count[name]), filters[name] ?? []].flat())]
        .sort()
        .map((value) => (
          <option key={value} value={value}>
            {humanize(value)}
          </option>
        ))}
    </select>
  );
  return (
    <div class="filters" role="search" aria-label="Filters">
      {field("search", "Search inputs, destinations and reasons")}
      {field("subject", "Extension or tool")}
      {field("user", "User")}
      {field("client", "Client")}
      {field("session", "Session")}
      {picker("action", "Action")}
      {picker("outcome", "Outcome")}
      {field("rule", "Rule")}
      <label class="check">
        <input
          type="checkbox"
          onChange={({ currentTarget }) =>
            onChange({ refused: currentTarget.checked || undefined })
          }
        />
        <span>Only refused</span>
      </label>
    </div>
  );
}
