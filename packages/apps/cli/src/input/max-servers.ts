import { usageError } from "../errors.js";

/** Reads `MORTISE_MAX_SERVERS`. Undefined leaves the host's default. */
export function maxServerProcesses(): number | undefined {
  const given = process.env.MORTISE_MAX_SERVERS?.trim();
  if (!given) return undefined;
  if (/^[1-9]\d{0,5}$/.test(given)) return Number(given);
  throw usageError("MORTISE_MAX_SERVERS must be a whole number above 0, such as 64.");
}
