import { expect, it, vi } from "vitest";
import { unlessAborted } from "./abort.js";

it("gives what the work gives, and then stops listening", async () => {
  const { signal } = new AbortController();
  const stopped = vi.spyOn(signal, "removeEventListener");
  expect(await unlessAborted(signal, async () => 7)).toBe(7);
  await expect(unlessAborted(signal, Promise.reject(new Error("no")))).rejects.toThrow("no");
  await vi.waitFor(() => expect(stopped).toHaveBeenCalledTimes(2));
});

it("rejects with the signal's reason while the work goes on", async () => {
  const life = new AbortController();
  const waiting = unlessAborted(life.signal, new Promise(() => {}));
  life.abort(new Error("late"));
  await expect(waiting).rejects.toThrow("late");
});

it("begins no work once the signal has aborted, and leaves no rejection unhandled", async () => {
  const signal = AbortSignal.abort(new Error("late"));
  const work = vi.fn(async () => 7);
  await expect(unlessAborted(signal, work)).rejects.toThrow("late");
  expect(work).not.toHaveBeenCalled();
  await expect(unlessAborted(signal, Promise.reject(new Error("no")))).rejects.toThrow("late");
});
