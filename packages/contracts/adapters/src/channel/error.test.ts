import { expect, it } from "vitest";
import { channelError, isChannelErrorCode, isTransientChannelError } from "./error.js";

it.each([
  ["channel.configuration", true],
  ["channel.vendor_wiring", true],
  ["channel.transfer_retryable", true],
  ["channel.transfer", false],
  ["channel.parse", false],
  ["channel.render", false],
  ["channel.unsupported", false],
] as const)("knows whether redelivery can mend %s", (code, transient) => {
  expect(isChannelErrorCode(channelError(code, "Why.").code)).toBe(true);
  expect(isTransientChannelError(code)).toBe(transient);
});

it("knows no other code", () => {
  expect(["parse", "invalid_input", "constructor"].filter(isChannelErrorCode)).toEqual([]);
});
