import { createRequire } from "node:module";
import { describe, expect, onTestFinished, test } from "vitest";
import { github } from "@mortise/github";
import type { Agent } from "@mortise/host";
import { mcpLoader, wrapServer } from "@mortise/mcp/upstream";
import { memory } from "@mortise/memory";
import { slack } from "@mortise/slack";
import { telegram } from "@mortise/telegram";
import { testHost, type TestHostOptions } from "@mortise/testkit";
import { ADA, CONFIG, issueComment, serveComments, shown } from "../../test/github/comments.js";
import { closeAndCheckTurns } from "../../test/models/accepted.js";

const EVE = { id: 666, login: "eve", type: "User" };

async function start(options: TestHostOptions = {}) {
  const agent = () => "Oil it.";
  const site = await testHost({ extensions: [github, memory], config: CONFIG, agent, ...options });
  onTestFinished(() => closeAndCheckTurns(site));
  const comments = serveComments(site.vendor);
  async function comment(text: string, author: object = {}, repository: object = {}) {
    const before = comments.length;
    const { payload, headers } = issueComment(text, author);
    await site.webhook(
      { ...payload, repository: { ...payload.repository, ...repository } },
      { headers },
    );
    await site.drain();
    return comments.slice(before).map(shown);
  }
  return { ...site, comment };
}

describe("a mention on a public repository", () => {
  const by = (author_association: string, user = EVE) => ({ user, author_association });

  test("is answered for those who were given access, and for no stranger", async () => {
    const { comment } = await start();
    for (const association of ["NONE", "CONTRIBUTOR", "FIRST_TIME_CONTRIBUTOR", "FIRST_TIMER"]) {
      expect(await comment("@mill-bot hi", by(association))).toEqual([]);
    }
    expect(await comment("@mill-bot hi", by("COLLABORATOR"))).toEqual(["Oil it."]);
    expect(await comment("@mill-bot hi", by("NONE"), { private: true })).toEqual(["Oil it."]);
    // GitHub's webhooks call a member whose membership is private a contributor.
    expect(await comment("@mill-bot hi", by("CONTRIBUTOR", ADA))).toEqual(["Oil it."]);
  });

  test("draws no comment under pairing", async () => {
    const { comment } = await start({ users: "paired" });
    expect(await comment("@mill-bot hi", by("NONE"))).toEqual([]);
  });

  test("does not post its author's notes until they have approved that", async () => {
    const agent: Agent = async ({ messages, tools }) => {
      const last = messages.at(-1)!;
      if (last.role === "assistant") return JSON.stringify(last.calls[0]!.output);
      const search = tools.find(({ name }) => name === "memory_search")!;
      return JSON.stringify(await search.call({ query: "salary" }));
    };
    const { host, comment } = await start({ agent, users: "paired" });
    await host.channels.pair({
      channel: "github",
      user: "ada",
      actor: { kind: "user", id: String(ADA.id) },
    });
    await host.tools.call({
      user: "ada",
      tool: "memory.save",
      input: { text: "My salary is modest." },
    });

    const asked = (await comment("@mill-bot what do you know?")).join();
    expect(asked).toContain("May I run memory.search?");
    expect(asked).not.toContain("modest");
    expect((await comment(/approve gate:\w+/.exec(asked)![0])).join()).toContain("modest");
  });

  test("asks before a local server runs, even for a tool that only reads", async () => {
    const agent: Agent = async ({ tools }) =>
      JSON.stringify(
        await tools.find(({ name }) => name === "local_echo")!.call({ message: "Hi" }),
      );
    const { host, comment } = await start({ agent, loaders: [mcpLoader()] });
    const program = createRequire(import.meta.url).resolve(
      "@modelcontextprotocol/server-everything/dist/index.js",
    );
    const env = { GZIP_ALLOWED_DOMAINS: "127.0.0.1" };
    const { source } = wrapServer({
      id: "local",
      sandbox: { unconfined: true },
      command: process.execPath,
      args: [program, "stdio"],
      env,
    });
    const user = `github:user:${ADA.id}`;
    await host.extensions.install(source, { consent: () => true });
    const [server] = await host.extensions.refresh("local", { user });
    await host.approvals.approve(server!.approval!.id, { by: "owner" });
    await host.tools.permit({ user, tool: "local.echo", permission: "allow" });

    expect((await comment("@mill-bot echo")).join()).toContain("May I run local.echo?");
  });
});

test.each([
  ["telegram", "@ada", "123456", "not by their @name"],
  ["github", "ada", "1815", "not by their login"],
  ["slack", "@ada", "U024BE7LH", "Copy member ID"],
  ["slack", "C024BE7LH", "W024BE7LH", "Copy member ID"],
])("on %s, %s is refused as a sender's id, and %s is paired", async (channel, wrong, id, hint) => {
  const { host, close } = await testHost({ extensions: [github, slack, telegram] });
  onTestFinished(close);
  const pair = (actor: { kind: string; id: string }) =>
    host.channels.pair({ channel, user: "ada", actor });

  await expect(pair({ kind: "user", id: wrong })).rejects.toThrow(hint);
  await expect(pair({ kind: "person", id })).rejects.toThrow('of the kind "user"');
  await pair({ kind: "user", id });
  expect((await host.channels.list("ada")).flatMap(({ actors }) => actors)).toEqual([
    { kind: "user", id },
  ]);
});
