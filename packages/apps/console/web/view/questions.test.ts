import { expect, it, vi } from "vitest";
import { Questions } from "./questions.js";

const isNo = (answer: string): boolean => answer === "no";

it("asks in turn, and after a no asks nothing until it is allowed to", async () => {
  const questions = new Questions();
  const ask = vi.fn(async (answer: string) => answer);
  const put = (answer: string): Promise<unknown> => questions.put(() => ask(answer), isNo);

  expect(await Promise.all(["yes", "no", "yes"].map(put))).toEqual(["yes", "no", undefined]);
  expect(await put("yes")).toBeUndefined();
  expect(ask).toHaveBeenCalledTimes(2);

  questions.isMuted.set(false);
  expect(await put("yes")).toBe("yes");
});

it("takes a failure for no answer, and goes on", async () => {
  const questions = new Questions();
  const failed = questions.put(() => Promise.reject(new Error("Down.")), isNo);
  const next = questions.put(async () => "yes", isNo);

  await expect(failed).rejects.toThrow("Down.");
  expect(await next).toBe("yes");
  expect(questions.isBusy).toBe(false);
});
