import { afterAll } from "vitest";

const steps: (() => unknown)[] = [];

/** Runs once the file's tests have ended, so that several of them can share a process. */
export function atEnd(step: () => unknown): void {
  steps.push(step);
}

afterAll(async () => {
  for (const step of steps.splice(0).reverse()) await step();
});
