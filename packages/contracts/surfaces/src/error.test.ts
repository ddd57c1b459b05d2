import { expect, it, vi } from "vitest";
import { MortiseError } from "./error.js";

it("carries a code, a message and a cause", () => {
  const cause = new Error("disk full");
  expect(new MortiseError("store_failed", "Free some space.", { cause })).toMatchObject({
    name: "MortiseError",
    code: "store_failed",
    message: "Free some space.",
    cause,
  });
});

it("is recognised by another copy of the package", async () => {
  vi.resetModules();
  const other = await import("./error.js");
  const error = new other.MortiseError("code", "message");
  expect(error).not.toBeInstanceOf(MortiseError);
  expect(MortiseError.is(error)).toBe(true);
});

it("is not mistaken for what only looks like it", () => {
  const fields = { name: "MortiseError", code: "code", message: "message" };
  const lookalikes = [Object.assign(new Error(), fields), fields, "code", null, undefined];
  expect(lookalikes.filter((value) => MortiseError.is(value))).toEqual([]);
});
