import { InvalidArgumentError } from "commander";

const UNIT_MS: Readonly<Record<string, number>> = { s: 1e3, m: 6e4, h: 36e5, d: 864e5, w: 6048e5 };
const AGO = /^(\d{1,6})([smhdw])$/;
const DATE = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d:\d\d)?)?$/;

/**
 * Reads a time ago, such as `2h`, or a date with or without a time. A time with no zone is local, as
 * the command prints it. A date alone means the start or the end of that day.
 */
export function time(edge: "start" | "end"): (text: string) => Date {
  return (text) => {
    const [, amount, unit = ""] = AGO.exec(text) ?? [];
    if (amount) return new Date(Date.now() - Number(amount) * (UNIT_MS[unit] ?? 0));
    const [, day, clock, zone = ""] = DATE.exec(text) ?? [];
    const date = new Date(`${day}T${clock ?? "00:00"}${zone}`);
    // JavaScript reads 30 February as a day in March.
    if (
      Number.isNaN(date.getTime()) ||
      !new Date(`${day}T00:00Z`).toISOString().startsWith(`${day}`)
    ) {
      throw new InvalidArgumentError(
        'Give a time ago such as 2h or 7d, or a date such as 2026-03-14 or "2026-03-14 09:30".',
      );
    }
    if (clock === undefined && edge === "end") date.setDate(date.getDate() + 1);
    return date;
  };
}
