import { describe, expect, it } from "vitest";
import { notebook } from "../../test/notebook.js";

describe("matching", () => {
  it.each([
    ["harbour tide", "The tide leaves the harbour."],
    ["CREME brulee", "Crème brûlée"],
    ["cafe\u0301", "Café"],
    ["strasse", "Hauptstraße 4"],
    ["istanbul", "İSTANBUL"],
    ["lodz", "Łódź"],
    ["o'brien", "O’Brien"],
    ["wifi", "ＷｉＦｉ"],
    ["οδος", "ΟΔΌΣ"],
    ["елка", "Ёлка"],
    ["كتاب", "قرأت الكِتَاب"],
    ["שלום", "שָׁלוֹם"],
    ["会議 東京", "来週は東京で会議があります"],
    ["喜欢的咖啡", "我每天早上喝咖啡"],
    ["slack", "毎朝Slackを見る"],
    ["회의", "내일 회의가 있다"],
    ["กาแฟ", "ฉันชอบดื่มกาแฟตอนเช้า"],
    ["किताब", "यह किताब अच्छी है"],
    ["🌊", "surf🌊day"],
    ["deploy", "Deployments are on Fridays."],
    ["meetings", "No meeting before ten."],
    ["(v2.1)*", "Pinned to v2.1 for now."],
    ["constructor", "Keep the constructor small."],
  ])("%s finds %s", async (query, text) => {
    const { search } = await notebook("Something else entirely.", text);
    expect(await search(query)).toEqual([text]);
  });

  it.each([
    ["cat", "Locate the file."],
    ["go", "A good day."],
    ["404", "Room 4041."],
    ["かき", "かぎ"],
    ["कम", "काम"],
    ["가", "각"],
  ])("%s does not find %s", async (query, text) => {
    const { search } = await notebook(text);
    expect(await search(query)).toEqual([]);
  });

  it("refuses a query with no words", async () => {
    const { search } = await notebook("one");
    await expect(search("* ?")).rejects.toMatchObject({ code: "invalid_input" });
  });
});

describe("ranking", () => {
  // The best note is saved first each time, so that being newest cannot be what puts it on top.
  it.each([
    ["more of the words", "blue boat", ["blue boat", "boat"]],
    ["the rarer word", "the anchor", ["anchor", "the b", "the a"]],
    ["the whole word", "port", ["port", "portable", "passport"]],
  ])("prefers %s", async (_what, query, [best, ...rest]) => {
    const { search } = await notebook(best!, ...rest.toReversed());
    expect(await search(query)).toEqual([best, ...rest]);
  });

  it("prefers a title", async () => {
    const { search } = await notebook({ title: "Moorings", text: "Quay 4" }, "Moorings are dear");
    expect(await search("moorings")).toEqual(["Quay 4", "Moorings are dear"]);
  });

  it("looks at every note, puts the newest of equals first, and counts them all", async () => {
    const logs = Array.from({ length: 450 }, (_, index) => `log ${index}`);
    const { call, search } = await notebook("needle", ...logs);
    expect(await search("needle")).toEqual(["needle"]);
    expect(await call("memory.search", { query: "log", limit: 2 })).toMatchObject({
      matches: [{ excerpt: "log 449" }, { excerpt: "log 448" }],
      total: 450,
    });
  });
});

it.each(["plain ", "e\u0301\u0301 ", "ßﬃ ", "🌊"])(
  "shows the text around the rarest word, after a long run of %j",
  async (filler) => {
    const text = `the ${filler.repeat(600)} the Fjörd lies north ${filler.repeat(600)}`;
    const { search } = await notebook("the other note", text);
    const [excerpt] = await search("the fjord");
    expect(excerpt).toMatch(/^…\P{Cs}{20,70}the Fjörd lies north\P{Cs}{70,200}…$/u);
  },
);

it("stops when the call is cancelled", async () => {
  const { call } = await notebook("one");
  const search = call("memory.search", { query: "one", limit: 1 }, AbortSignal.abort());
  await expect(search).rejects.toMatchObject({ name: "AbortError" });
});
