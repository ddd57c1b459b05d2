import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { createMortise, NOTES } from "@mortise/cli/test/mortise.js";

const FILE_SERVER = createRequire(import.meta.url).resolve(
  "@modelcontextprotocol/server-filesystem/dist/index.js",
);

const TEAM = `[[extensions]]
source = "github"

[groups]
interns = ["ian"]

[[rules]]
name = "Write only in acme"
tools = ["github.*"]
writes = true
when = 'input.owner != "acme"'
then = "deny"
`;

function start() {
  const mortise = createMortise();
  const apply = (text: string, ...flags: string[]) =>
    mortise.piped(["apply", mortise.write("team/mortise.toml", text), ...flags]);
  const installed = async () =>
    (await mortise.json(["export"])).file.extensions.map(
      ({ source }: { source: string }) => source,
    );
  return { ...mortise, apply, installed };
}

describe("apply", () => {
  test("shows the changes and the powers, and makes them only with consent", async () => {
    const { apply, installed, json, typed, write } = start();
    const refused = await apply(TEAM);
    expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining("--yes") });
    expect(refused.stdout).toMatch(
      /api\.github\.com[^]*\+ Add the rule "Write only in acme"[^]*\+ Install github/,
    );
    expect((await apply(TEAM, "--dry-run")).code).toBe(0);
    expect([await installed(), (await json(["rules"])).rules]).toEqual([["memory"], []]);

    const done = await typed(["apply", write("mortise.toml", TEAM)], ["Make 3 changes?", "y"]);
    expect(done).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("mortise connect github"),
    });
    expect(done.stderr.replaceAll(/\s+/g, " ")).toContain(
      '5:12: groups.interns[0]: This host knows no user "ian".',
    );
    expect((await apply(TEAM)).stdout).toContain("The host already fits");
  });

  test.each([
    [
      TEAM.replace("input.owner", "input.onwer"),
      /:11:1: rules\[0\].when: The input has no "onwer". Did you mean "owner"\?/,
    ],
    [TEAM.replace("writes =", "write ="), /:10:1: .*Did you mean "writes"\?/],
    [TEAM.replace('"deny"', '"block"'), /:12:1: /],
    [`${TEAM}[[extensions]]\nsource = "./missing"`, /:14:1: extensions\[1\].source: /],
    [`${TEAM}[[extensions]]\nsource = "github"`, /listed twice/],
    [
      TEAM.replace('"github"', '"github"\nconfig = { github_bot_token = "ghp_1" }'),
      /:3:1: .*"github_bot_token" is a secret/,
    ],
    [`${TEAM}[permissions.ada]\n"github.*" = "deny"`, /works only in \[\[rules\]\]/],
    ["", /empty/],
  ])("changes nothing for a file with an error (%#)", async (text, message) => {
    const { apply, installed, json } = start();
    expect(await apply(text, "--yes")).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(message),
    });
    expect([await installed(), (await json(["rules"])).rules]).toEqual([["memory"], []]);
  });

  test("removes an extension only with --prune, and says what that deletes", async () => {
    const { apply, installed, json } = start();
    await json(["call", "memory.save", "--input", '{"text": "A note"}']);
    await apply(TEAM, "--yes");
    expect(await installed()).toEqual(["github", "memory"]);
    expect((await apply("rules = []", "--prune", "--yes")).stderr).toContain("the file lists none");
    expect((await apply(TEAM, "--prune", "--yes")).stdout).toMatch(
      /- Remove memory\n.*permanently deletes/,
    );
    expect(await installed()).toEqual(["github"]);
  });

  test("follows a folder that has changed, and narrows an unused extension with --prune", async () => {
    const { apply, json, write } = start();
    const file =
      '[[extensions]]\nsource = "./notes"\n[[extensions]]\nsource = "memory"\nusers = ["ada"]\n';
    write("team/notes/manifest.toml", NOTES);
    await apply(file, "--yes");
    write("team/notes/manifest.toml", NOTES.replace("1.0.0", "2.0.0"));
    expect((await apply(file, "--yes", "--prune")).stdout).toContain("Change notes 1.0.0 to 2.0.0");
    expect((await json(["export"])).file.extensions).toContainEqual({
      source: "memory",
      users: ["ada"],
    });
  });

  test("lists the tools of one user's server, and says what is in force if they then show an error", async () => {
    const { apply, json, write } = start();
    const root = join(write("files/a.txt", "Hello"), "..");
    const manifest = `${NOTES.split("[[tools]]")[0]}[mcp]
command = ${JSON.stringify(process.execPath)}
args = ${JSON.stringify([FILE_SERVER, root])}
unconfined = true
env = { API_TOKEN = "plain" }`;
    const rule = `[[rules]]\ntools = ["notes.*"]\nwhen = 'input.pth == "a"'\nthen = "deny"`;
    const { code, stderr } = await apply(
      `[[extensions]]\nsource = "mcp:notes"\nusers = ["ada"]\nmanifest = '''\n${manifest}'''\n${rule}`,
      "--yes",
    );
    expect(code).toBe(1);
    expect(stderr).toMatch(
      /API_TOKEN looks like a secret[^]*cannot be checked[^]*Did you mean "path"[^]*rules are in force/,
    );
    expect((await json(["tools", "--user", "ada"])).tools).toContainEqual(
      expect.objectContaining({ id: "notes.write_file" }),
    );
  });

  test("refuses a git source that has moved on from its digest", async () => {
    const { json, piped, write } = start();
    const folder = join(write("notes/manifest.toml", NOTES), "..");
    const git = (...words: string[]) =>
      execFileSync("git", ["-c", "user.name=test", "-c", "user.email=test@example.com", ...words], {
        cwd: folder,
      });
    git("init", "--quiet");
    git("add", ".");
    git("commit", "--quiet", "-m", "First");
    await json(["install", `git+file://${folder}`, "--yes"]);
    const exported = (await piped(["export"])).stdout;
    expect((await start().apply(exported, "--yes")).code).toBe(0);

    write("notes/manifest.toml", NOTES.replace("1.0.0", "2.0.0"));
    git("commit", "--quiet", "-am", "Second");
    expect((await start().apply(exported, "--yes")).stderr).toContain(
      'not the package that "digest" names',
    );
  });
});

test("export on one home and apply on an empty one give the same host, and no secret", async () => {
  const first = start();
  const secrets = ["admin-key-77c1f0", "env-secret-51b9aa"];
  first.write("team/notes/manifest.toml", NOTES);
  const notes =
    '[[extensions]]\nsource = "./notes"\nusers = ["ian", "owner"]\nconfig = { notes_region = "eu" }\n';
  expect((await first.apply(`guard = false\n${notes}${TEAM}`, "--yes")).code).toBe(0);
  await first.json(["configure", "notes", "--stdin"], JSON.stringify({ notes_admin: secrets[0] }));
  const root = join(first.write("files/a.txt", "Hello"), "..");
  await first.json([
    "install",
    "--yes",
    "--unconfined",
    "--mcp",
    "files",
    "--",
    process.execPath,
    FILE_SERVER,
    root,
  ]);
  await first.json([
    "install",
    "--yes",
    "--unconfined",
    "--mcp",
    "keyed",
    "--env",
    `API_KEY=${secrets[1]}`,
    "--",
    process.execPath,
    FILE_SERVER,
    root,
  ]);
  await first.json(["permit", "files.write_file", "trust"]);
  await first.json(["permit", "notes.get", "deny", "--user", "ian"]);
  await first.json(["permit", "github.delete_*", "deny", "--everyone"]);
  const { stdout: exported } = await first.piped(["export"]);
  expect(exported).not.toMatch(new RegExp(secrets.join("|")));
  expect(exported).toContain("#   the secrets of notes: notes_admin");
  const { file } = await first.json(["export"]);

  const second = start();
  const applied = await second.apply(exported, "--yes");
  expect(applied.code).toBe(0);
  expect(applied.stdout).toMatch(/Next[^]*mortise connect github[^]*mortise connect keyed/);
  expect((await second.json(["export"])).file).toEqual(file);
  const input = JSON.stringify({ path: join(root, "b.txt"), content: "Hi" });
  expect(await second.json(["call", "files.write_file", "--input", input])).toMatchObject({
    ok: true,
  });
});

test("permit says whose setting it changed, and explain gives the line that decides", async () => {
  const { apply, piped, json } = start();
  await apply(TEAM, "--yes");
  const explain = (owner: string, ...flags: string[]) =>
    json([
      "explain",
      "github.create_issue",
      "--input",
      JSON.stringify({ owner, repo: "web", title: "A" }),
      ...flags,
    ]);
  expect((await piped(["permit", "github.create_issue", "allow"])).stdout).toMatch(
    /^For owner only, /,
  );
  expect(await explain("acme")).toMatchObject({ decision: "allow", by: "user" });
  expect(await explain("acme", "--exposed")).toMatchObject({ decision: "ask", by: "guard" });
  expect(await explain("acme", "--user", "ian")).toMatchObject({ decision: "ask", by: "manifest" });
  expect(await explain("rival")).toMatchObject({
    code: 0,
    decision: "deny",
    rule: "Write only in acme",
  });

  expect((await piped(["permit", "github.create_*", "deny"])).code).toBe(2);
  expect((await piped(["permit", "github.create_*", "deny", "--everyone"])).stdout).toMatch(
    /^For every user, /,
  );
  expect(await explain("acme", "--user", "ian")).toMatchObject({
    rule: "deny calls with github.create_*",
  });
  expect((await piped(["permit", "github.create_issue", "allow", "--everyone"])).stdout).toContain(
    "comes first",
  );
  expect((await json(["audit", "--action", "call"])).entries).toEqual([]);
});

test("audit filters, tells a session in sentences, and exports", async () => {
  const { piped, json } = start();
  await json(["call", "memory.save", "--input", '{"text": "=Tides at noon"}']);
  await json(["permit", "memory.*", "deny", "--everyone"]);
  await json(["call", "memory.search", "--input", '{"query": "moon"}']);
  const subjects = async (...flags: string[]) =>
    (await json(["audit", "--action", "call", ...flags])).entries.map(
      ({ subject }: { subject: string }) => subject,
    );
  expect(await subjects("--refused", "--client", "command", "--since", "1h")).toEqual([
    "memory.search",
  ]);
  expect(await subjects("--search", "TIDES")).toEqual(["memory.save"]);
  expect(await subjects("--until", "2020-01-01")).toEqual([]);
  for (const time of ["yesterday", "2026-02-30", "12"])
    expect((await piped(["audit", "--since", time])).code).toBe(2);

  expect((await piped(["audit", "--details", "--refused"])).stdout).toMatch(
    /It was refused.*The rule "deny calls with memory\.\*"[^]*"moon"/,
  );
  const lines = (await piped(["audit", "--format", "jsonl", "--action", "call"])).stdout
    .trimEnd()
    .split("\n");
  expect(lines.map((line) => JSON.parse(line).input)).toMatchObject([
    { query: "moon" },
    { text: "=Tides at noon" },
  ]);
  expect(
    (await piped(["audit", "--format", "csv", "--limit", "1"])).stdout.trimEnd().split("\r\n"),
  ).toHaveLength(2);
});
