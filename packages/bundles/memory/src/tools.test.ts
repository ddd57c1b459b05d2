import { assertBindings } from "@mortise/adapters";
import { afterEach, describe, expect, it, vi } from "vitest";
import { notebook } from "../test/notebook.js";
import { memory } from "./index.js";

afterEach(() => vi.useRealTimers());

const numbered = (count: number) => Array.from({ length: count }, (_, index) => `note ${index}`);

it("binds what its manifest declares, and asks only before it forgets", () => {
  const { manifest, entrypoint } = memory;
  assertBindings(manifest, entrypoint!.bind({ installation: "i", manifest, config: {} }));
  const asking = manifest.tools.filter((tool) => tool.default_permission !== "allow");
  expect(asking.map((tool) => tool.id)).toEqual(["memory.forget"]);
});

it("reads a note back exactly as it was saved", async () => {
  vi.setSystemTime("2030-01-02T03:04:05Z");
  const content = { title: "Crème", text: "  two\r\nlines, 潮汐 👩‍🔬\n" };
  const { call, ids } = await notebook(content);
  expect(await call("memory.read", { id: ids[0]! })).toEqual({
    id: ids[0],
    ...content,
    saved_at: "2030-01-02T03:04:05.000Z",
  });
});

it("keeps every note of many that are saved at once", async () => {
  vi.setSystemTime("2030-01-01");
  const { call } = await notebook();
  await Promise.all(numbered(20).map((text) => call("memory.save", { text })));
  expect((await call("memory.list", { limit: 100 })).notes).toHaveLength(20);
});

it("forgets one note and leaves the others", async () => {
  const { call, ids, search } = await notebook("old address", "new address");
  expect(await call("memory.forget", { id: ids[0]! })).toEqual({ forgotten: ids[0] });
  expect(await search("address")).toEqual(["new address"]);
});

it.each(["memory.read", "memory.forget"] as const)("%s says how to find an id", async (tool) => {
  const { call, ids } = await notebook({ title: "Address", text: "Quay 4" });
  await expect(call(tool, { id: "Address" })).rejects.toMatchObject({
    code: "invalid_input",
    message: expect.stringMatching(/"Address".*title.*Search or list/),
  });
  await call("memory.forget", { id: ids[0]! });
  await expect(call(tool, { id: ids[0]! })).rejects.toThrow("It may have been forgotten.");
});

describe("list", () => {
  it("is empty at first", async () => {
    const { call } = await notebook();
    expect(await call("memory.list", { limit: 20 })).toEqual({ notes: [] });
  });

  it("puts the newest first, even when the clock stands still or goes back", async () => {
    vi.setSystemTime("2030-01-01");
    const { call } = await notebook(...numbered(10));
    vi.setSystemTime("2020-01-01");
    await call("memory.save", { text: "note 10" });
    const { notes } = await call("memory.list", { limit: 20 });
    expect(notes.map((note) => note.excerpt)).toEqual(numbered(11).reverse());
  });

  it("pages without a gap or a repeat while notes come and go", async () => {
    const { call, ids } = await notebook(...numbered(4));
    const first = await call("memory.list", { limit: 2 });
    await call("memory.forget", { id: ids[2]! });
    await call("memory.save", { text: "late" });
    const second = await call("memory.list", { limit: 2, cursor: first.next_cursor! });
    expect([...first.notes, ...second.notes].map((note) => note.id)).toEqual(ids.toReversed());
    expect(second).not.toHaveProperty("next_cursor");
  });

  it("refuses a cursor that it could not have given", async () => {
    const { call } = await notebook("one");
    await expect(call("memory.list", { limit: 1, cursor: "2" })).rejects.toMatchObject({
      code: "invalid_input",
      message: expect.stringContaining("next_cursor"),
    });
  });

  it("cuts a long note between characters, and says that it did", async () => {
    const { call } = await notebook("short", `a${"🌊".repeat(200)}`);
    expect((await call("memory.list", { limit: 2 })).notes).toMatchObject([
      { excerpt: `a${"🌊".repeat(120)}…`, truncated: true },
      { excerpt: "short", truncated: false },
    ]);
  });
});
