const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const MAX_STEPS = 36;
const STEPS = [MINUTE, 5 * MINUTE, 15 * MINUTE, HOUR, 3 * HOUR];

export const PERIODS = {
  hour: { label: "1 hour", steps: 30, stepMs: 2 * MINUTE },
  day: { label: "24 hours", steps: 24, stepMs: HOUR },
  week: { label: "7 days", steps: 28, stepMs: 6 * HOUR },
  month: { label: "30 days", steps: 30, stepMs: 24 * HOUR },
};

export type Period = keyof typeof PERIODS;

/** A time range divided into equal steps. The last step contains the current time. */
export interface Span {
  readonly start: number;
  readonly steps: number;
  readonly stepMs: number;
}

/** Returns a period's time range, with steps aligned to local hours and midnights. */
export function getSpan(period: Period): Span {
  const { steps, stepMs } = PERIODS[period];
  const now = new Date();
  const intoStep = (now.getTime() - now.getTimezoneOffset() * MINUTE) % stepMs;
  return { start: now.getTime() - intoStep - (steps - 1) * stepMs, steps, stepMs };
}

/** Divides any range into at most 36 steps of a round length. */
export function getRangeSpan(start: number, end: number): Span {
  const least = (end - start) / MAX_STEPS;
  const stepMs = STEPS.find((step) => step >= least) ?? Math.ceil(least / DAY) * DAY;
  return { start, steps: Math.max(1, Math.ceil((end - start) / stepMs)), stepMs };
}

export function formatStepLabel(time: number, { stepMs }: Span): string {
  const format: Intl.DateTimeFormatOptions =
    stepMs <= HOUR
      ? { hour: "2-digit", minute: "2-digit" }
      : stepMs < 24 * HOUR
        ? { weekday: "short", hour: "2-digit", minute: "2-digit" }
        : { day: "numeric", month: "short" };
  // Use the 24-hour clock, to match the audit entries below the chart.
  return new Date(time).toLocaleString(undefined, { ...format, hourCycle: "h23" });
}
