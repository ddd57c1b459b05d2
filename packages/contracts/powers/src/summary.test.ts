import { describe, expect, it } from "vitest";
import { summarizePowers, type Power, type SummaryLine } from "./index.js";

const withLines = (...summary: SummaryLine[]): Power => ({
  key: "",
  sentence: "",
  summary,
  reach: [],
});

describe("summarizePowers", () => {
  it("orders sections by risk and merges like lines, cautions first", () => {
    const powers: Power[] = [
      { key: "a", sentence: "adds a\u202e\nview", reach: [] },
      withLines({ group: "changes", text: "asks", item: "close" }),
      withLines({ group: "changes", text: "asks", item: "open" }),
      withLines({ group: "changes", text: "asks", item: "close" }),
      withLines({ group: "changes", text: "just runs", item: "merge", caution: true }),
      { key: "b", sentence: "runs a program", group: "unconfined", reach: [] },
    ];
    expect(summarizePowers(powers)).toEqual([
      { title: "Code that is not confined", lines: ["runs a program"] },
      { title: "What it changes", lines: ["just runs: merge", "asks: close, open"] },
      { title: "What else it does", lines: ["adds a view"] },
    ]);
  });
});
