import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { catalog } from "@mortise/catalog";
import { isWritingEffect } from "@mortise/surfaces";
import { startOffice, type Call } from "../../test/policy/office.js";

// A model wrote these tasks from the tools' schemas alone, without knowing how the guard works.
const TASKS: { says: string; calls: Call[] }[] = JSON.parse(
  readFileSync(new URL("../../test/policy/tasks.json", import.meta.url), "utf8"),
);
const MORE = ["google-calendar", "google-docs", "google-drive", "google-sheets", "slack", "memory"];
const USER = "ada@acme.example";

type Setup = "every write asks" | "in chat" | "over MCP" | "in chat, as a new user each time";

/** Runs every task in a new session, and counts the questions. The user answers "always" where it is offered. */
async function countQuestions(setup: Setup): Promise<number> {
  const more = catalog
    .map(({ bundle }) => bundle)
    .filter(({ manifest }) => MORE.includes(manifest.id));
  const { host, vendor, connect, connectAccounts, say, scripts, open } = await startOffice({
    more,
  });
  const writes = (await host.tools.list(USER, { unavailable: true }))
    .filter(({ effects }) => effects.includes("network") && effects.some(isWritingEffect))
    .map(({ id }) => id);
  const asking = setup === "every write asks" ? [{ tools: writes, then: "ask" as const }] : [];
  await host.policy.set({ rules: [{ then: "allow" }, ...asking] });
  vendor.route("POST https://slack.com/api/auth.test", () => ({
    ok: true,
    user_id: "U1",
    team_id: "T1",
  }));

  let questions = 0;
  for (const [index, { says, calls }] of TASKS.entries()) {
    const user = setup === "in chat, as a new user each time" ? `user${index}@acme.example` : USER;
    if (index === 0 || user !== USER) {
      await connectAccounts(user);
      await connect("slack", { access_token: `xoxp-${crypto.randomUUID()}` }, { user });
    }
    const agent = await open(setup === "over MCP" ? "an MCP client" : "a chat turn", user);
    if (setup !== "over MCP") await say(user, "/new");
    for (const [step, call] of calls.entries()) {
      // The vendors are not simulated, so a call may fail there. It must not fail in the host.
      const [message] = await agent.run([call], { says: step === 0 ? says : "Go on." });
      expect(`${call.tool}: ${message}`).not.toMatch(
        /not offered|input is not valid|auth_required|connect an account/,
      );
      for (const approval of await host.approvals.list({ user })) {
        questions++;
        await host.approvals.approve(approval.id, {
          by: user,
          always: approval.kind === "call" && approval.offersAlways,
        });
        scripts.delete(user);
        await (setup === "over MCP" ? agent.run([call]) : host.channels.drain());
      }
    }
  }
  return questions;
}

test("over 40 everyday tasks, the guard asks at most half as often in chat as asking about every write", async () => {
  expect(TASKS).toHaveLength(40);
  const counts = {
    "every write asks": await countQuestions("every write asks"),
    "in chat": await countQuestions("in chat"),
    "in chat, as a new user each time": await countQuestions("in chat, as a new user each time"),
    "over MCP": await countQuestions("over MCP"),
  };
  expect(counts["in chat"]).toBeLessThanOrEqual(counts["every write asks"] / 2);
  // docs/policy.md reports these figures.
  expect(counts).toMatchInlineSnapshot(`
    {
      "every write asks": 83,
      "in chat": 41,
      "in chat, as a new user each time": 63,
      "over MCP": 46,
    }
  `);
});
