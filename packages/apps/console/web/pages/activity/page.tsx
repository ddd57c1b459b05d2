import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useQuery } from "../../data/use-query.js";
import { Choice } from "../../forms/fields.js";
import { Button } from "../../ui/button.js";
import { Page } from "../../ui/page.js";
import { Notice } from "../../ui/states.js";
import { Chart } from "./chart.js";
import { Entries } from "./entries.js";
import { ExportButtons } from "./export.js";
import { FilterBar, type Filters } from "./filters.js";
import {
  formatStepLabel,
  getRangeSpan,
  getSpan,
  PERIODS,
  type Period,
  type Span,
} from "./periods.js";
import { lastWeek, RangeFields, toTimes } from "./range.js";

const OPTIONS = { ...PERIODS, range: { label: "Dates" } };
/** A search reads every entry, so it is repeated less often than other queries. */
const SEARCH_EVERY_MS = 60_000;

export function ActivityPage({ initial }: { initial: Filters }): VNode {
  const [period, setPeriod] = useState<Period | "range">(initial.rule ? "month" : "day");
  const [range, setRange] = useState(lastWeek);
  const times = period === "range" ? toTimes(range) : undefined;
  const span = period === "range" ? times && getRangeSpan(...times) : getSpan(period);
  const [filters, setFilters] = useState(initial);
  return (
    <Page
      title="Activity"
      lead="Every call, refusal and change, with what was sent and why."
      actions={<Choice label="Period" value={period} options={OPTIONS} onChange={setPeriod} />}
    >
      {period === "range" && <RangeFields range={range} onChange={setRange} />}
      {span ? (
        <Results
          key={JSON.stringify([period, times])}
          {...{ span, filters }}
          end={times?.[1]}
          onFilter={(change) => setFilters((last) => ({ ...last, ...change }))}
        />
      ) : (
        <Notice>Choose two dates, with the earlier one first.</Notice>
      )}
    </Page>
  );
}

interface ResultsProps {
  span: Span;
  /** Undefined for a period that runs up to now. */
  end: number | undefined;
  filters: Filters;
  onFilter: (change: Filters) => void;
}

function Results({ span, end, filters, onFilter }: ResultsProps): VNode {
  const [picked, setPicked] = useState<number>();
  const { action, outcome, ...scope } = filters;
  const everyMs = scope.search === undefined ? undefined : SEARCH_EVERY_MS;
  const whole = toInterval(span.start, end);
  const tally = useQuery("audit.tally", { ...scope, ...whole, stepMs: span.stepMs }, everyMs);
  const { data: counts = [] } = tally;
  const charted = counts.filter(
    (count) => count.action === (action ?? "call") && count.outcome === (outcome ?? count.outcome),
  );
  const step =
    picked === undefined
      ? undefined
      : toInterval(picked, Math.min(picked + span.stepMs, end ?? Infinity));
  const query = { ...filters, ...(step ?? whole) };
  return (
    <>
      <Chart counts={charted} span={span} picked={picked} onPick={setPicked} />
      <div class="section">
        <FilterBar filters={filters} counts={counts} onChange={onFilter} />
        <div class="row wrap">
          <span class="grow">
            {picked !== undefined && (
              <Button look="quiet" onClick={() => setPicked(undefined)}>
                Only the bar at {formatStepLabel(picked, span)}. Show all
              </Button>
            )}
          </span>
          <ExportButtons query={query} />
        </div>
        <Entries key={JSON.stringify([picked, filters])} query={query} everyMs={everyMs} />
      </div>
    </>
  );
}

function toInterval(start: number, end: number | undefined): { since: string; until?: string } {
  const since = new Date(start).toISOString();
  return end === undefined ? { since } : { since, until: new Date(end).toISOString() };
}
