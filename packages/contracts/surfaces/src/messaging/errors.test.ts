import { expect, it } from "vitest";
import { isMessagingErrorCode, MESSAGING_ERRORS } from "./errors.js";

it("has twelve codes, of which only throttling is worth a retry", () => {
  const entries = Object.entries(MESSAGING_ERRORS);
  expect(entries).toHaveLength(12);
  expect(entries.filter(([, errorClass]) => errorClass === "retryable")).toEqual([
    ["messaging.rate_limited", "retryable"],
  ]);
});

it("knows a code only with its prefix", () => {
  const codes = ["messaging.not_a_member", "not_a_member", "messaging.oops", "constructor"];
  expect(codes.filter(isMessagingErrorCode)).toEqual(["messaging.not_a_member"]);
});
