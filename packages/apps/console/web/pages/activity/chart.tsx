import type { VNode } from "preact";
import type { Output } from "../../data/api.js";
import { formatStepLabel, type Span } from "./periods.js";

type Counts = Output<"audit.tally">;
type Verdict = Counts[number]["verdict"];

const SERIES = [
  ["ok", "Ran"],
  ["refused", "Refused"],
  ["failed", "Failed"],
] as const;

interface Props {
  counts: Counts;
  span: Span;
  /** The start of the step whose bar is pressed. */
  picked: number | undefined;
  onPick: (start: number | undefined) => void;
}

/** A bar chart of entries over time, stacked by outcome. Pressing a bar picks its step. */
export function Chart({ counts, span, picked, onPick }: Props): VNode {
  const bars = Array.from({ length: span.steps }, (_, step) => {
    const at = span.start + step * span.stepMs;
    return { at, own: counts.filter((count) => Date.parse(count.at) === at) };
  });
  const top = roundTop(Math.max(...bars.map(({ own }) => sum(own))));
  const ticks = bars.filter((_, step) => step % Math.ceil(span.steps / 4) === 0);
  return (
    <figure class="card padded chart" aria-label="Calls over time">
      <dl class="totals">
        {SERIES.map(([verdict, name]) => (
          <div key={verdict}>
            <dt>
              <span class={`swatch ${verdict}`} />
              {name}
            </dt>
            <dd>{sum(counts, verdict).toLocaleString()}</dd>
          </div>
        ))}
      </dl>
      <div class="plot">
        <div class="scale hint" aria-hidden="true">
          {[top, top / 2, 0].map((value) => (
            <span key={value}>{value.toLocaleString()}</span>
          ))}
        </div>
        <div class="bars">
          {bars.map(({ at, own }) => {
            const parts = SERIES.map(
              ([verdict, name]) => `${sum(own, verdict)} ${name.toLowerCase()}`,
            );
            const words = `${formatStepLabel(at, span)}: ${parts.join(", ")}`;
            return (
              <button
                key={at}
                type="button"
                class="bar"
                aria-label={words}
                aria-pressed={at === picked}
                aria-hidden={own.length === 0}
                disabled={own.length === 0}
                title={words}
                onClick={() => onPick(at === picked ? undefined : at)}
              >
                {SERIES.filter(([verdict]) => sum(own, verdict) > 0).map(([verdict]) => (
                  <span
                    key={verdict}
                    class={verdict}
                    style={{ height: `${(100 * sum(own, verdict)) / top}%` }}
                  />
                ))}
                {ticks.some((tick) => tick.at === at) && (
                  <time class="hint">{formatStepLabel(at, span)}</time>
                )}
              </button>
            );
          })}
        </div>
      </div>
    </figure>
  );
}

function sum(counts: Counts, only?: Verdict): number {
  return counts.reduce(
    (total, { verdict, count }) => total + (verdict === (only ?? verdict) ? count : 0),
    0,
  );
}

/** Picks the top of the axis: a round, even number that is at least the tallest bar's height. */
function roundTop(tallest: number): number {
  const unit = 2 * 10 ** Math.max(0, Math.floor(Math.log10(tallest / 2)));
  return Math.max(4, Math.ceil(tallest / unit) * unit);
}
