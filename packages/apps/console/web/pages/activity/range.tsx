import type { VNode } from "preact";

/** Two local dates as a date field gives them, such as `2026-03-14`. Both days are included. */
export interface DateRange {
  readonly from: string;
  readonly to: string;
}

export function lastWeek(): DateRange {
  const toField = (daysAgo: number): string => {
    const now = new Date();
    const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo);
    return new Date(day).toISOString().slice(0, 10);
  };
  return { from: toField(6), to: toField(0) };
}

/** The range's start and end in milliseconds. Undefined while a date is missing, or they are reversed. */
export function toTimes({ from, to }: DateRange): [number, number] | undefined {
  const last = new Date(`${to}T00:00`);
  const [start, end] = [Date.parse(`${from}T00:00`), last.setDate(last.getDate() + 1)];
  return start >= 0 && start < end && last.getFullYear() < 10_000 ? [start, end] : undefined;
}

interface Props {
  range: DateRange;
  onChange: (range: DateRange) => void;
}

export function RangeFields({ range, onChange }: Props): VNode {
  const field = (name: keyof DateRange, label: string): VNode => (
    <label>
      {label}
      <input
        type="date"
        value={range[name]}
        onInput={({ currentTarget }) => onChange({ ...range, [name]: currentTarget.value })}
      />
    </label>
  );
  return (
    <div class="range row wrap" role="group" aria-label="Dates">
      {field("from", "From")}
      {field("to", "To")}
    </div>
  );
}
