import { expect, test, vi, onTestFinished } from "vitest";
import { startWorld } from "../../test/confinement/world.js";
import { connectClient } from "../../test/models/gateway.js";

// These hold for every local server, so they need no sandbox.

const COUNT = "echo $CALLS";

test("two MCP sessions of one user do not share a process", async () => {
  const { host, addProbe } = await startWorld();
  await addProbe();
  const [first, second] = [await connectClient(host, "ada"), await connectClient(host, "ada")];
  const count = async (client: typeof first) =>
    (await client.callTool({ name: "probe_run", arguments: { command: COUNT } })).content;
  expect([await count(first), await count(first), await count(second)]).toMatchObject([
    [{ text: "1" }],
    [{ text: "2" }],
    [{ text: "1" }],
  ]);
});

test("a server keeps its state while its session is open, however long it is idle", async () => {
  const { host, addProbe, run } = await startWorld();
  await addProbe();
  const end = await host.tools.keepSession("ada", "open");
  for (const session of ["open", "other"]) await run(COUNT, { session });
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 5 * 3_600_000, shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  await host.maintain();
  expect([await run(COUNT, { session: "open" }), await run(COUNT, { session: "other" })]).toEqual([
    "2",
    "1",
  ]);
  end();
  expect(await run(COUNT, { session: "open" })).toBe("1");
});

test("past the limit of processes a call is refused, until a session ends", async () => {
  const { host, addProbe, run } = await startWorld({ maxServerProcesses: 2 });
  await addProbe();
  const end = await host.tools.keepSession("ada", "a");
  expect(await run(COUNT, { session: "a" })).toBe("1");
  expect(await run(COUNT, { session: "b" })).toContain("already runs 2 local servers, its limit");
  end();
  expect(await run(COUNT, { session: "b" })).toBe("1");
});
