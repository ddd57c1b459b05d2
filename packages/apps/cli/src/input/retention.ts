import { usageError } from "../errors.js";

const MAX_DAYS = 36_500;

/** Any process on a store deletes what has expired, so these are variables, and no command's flags. */
export function retentionDays(): { audit: number | undefined; history: number | undefined } {
  return { audit: daysIn("MORTISE_AUDIT_DAYS"), history: daysIn("MORTISE_HISTORY_DAYS") };
}

function daysIn(name: string): number | undefined {
  const value = process.env[name]?.trim();
  if (!value) return undefined;
  if (/^[1-9]\d*$/.test(value) && Number(value) <= MAX_DAYS) return Number(value);
  throw usageError(`${name} must be a whole number of days, from 1 to ${MAX_DAYS}.`);
}
