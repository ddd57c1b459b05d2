import { MortiseError } from "@mortise/surfaces";

// A timer set for longer than this fires at once.
const MAX_AMOUNT = 2 ** 31 - 1;

/** Checks an option that is a time or a count. */
export function amountOf(name: string, value: unknown): number {
  if (typeof value === "number" && value > 0 && value <= MAX_AMOUNT) return value;
  throw new MortiseError(
    "invalid_option",
    `"${name}" must be a number above 0, and at most ${MAX_AMOUNT}.`,
  );
}
