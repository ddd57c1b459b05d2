import { expect, it, onTestFinished, vi } from "vitest";
import { PATIENT, post, withChannel } from "../../test/channels.js";
import { createMortise } from "../../test/mortise.js";

it("has serve forget the trail and the history that are older than their days", async () => {
  const { mortise, heard } = await withChannel();
  vi.stubEnv("MORTISE_AUDIT_DAYS", "5");
  vi.stubEnv("MORTISE_HISTORY_DAYS", "5");
  vi.useFakeTimers({ toFake: ["Date", "setInterval", "clearInterval"], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  const agent = mortise.write("count.mjs", "export default (turn) => `${turn.messages.length}`;");
  const { url } = await mortise.serve("--agent", agent, "--users", "senders");
  async function say(id: string) {
    const answers = heard.length + 1;
    await post(`${url}/webhooks/extensions/webhook/messages`, { id, sender: "ada", text: id });
    await vi.waitFor(() => expect(heard).toHaveLength(answers), PATIENT);
  }

  await say("first");
  await say("second");
  vi.setSystemTime(Date.now() + 6 * 86_400_000);
  await vi.advanceTimersByTimeAsync(60_000);
  await expect.poll(async () => (await mortise.json(["audit"])).entries).toEqual([]);
  await say("third");
  expect(heard.map(({ text }) => text)).toEqual(["1", "3", "1"]);
});

it.each(["0", "1.5", "a month"])("refuses %j as a number of days", async (value) => {
  const mortise = createMortise();
  vi.stubEnv("MORTISE_HISTORY_DAYS", value);
  expect(await mortise.json(["list"])).toMatchObject({
    code: 2,
    error: { message: expect.stringContaining("MORTISE_HISTORY_DAYS must be a whole number") },
  });
});
