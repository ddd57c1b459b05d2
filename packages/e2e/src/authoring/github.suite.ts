import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { createEmulator } from "emulate";
import { expect, it, onTestFinished } from "vitest";
import { createDesk } from "../../test/authoring/desk.js";
import { blocksUnder } from "../../test/authoring/guide.js";

interface Report {
  readonly tools: readonly { readonly operation: string }[];
  readonly skipped: readonly { readonly operation: string; readonly reason: string }[];
}

interface Description {
  readonly paths: Record<string, Record<string, { readonly operationId: string }>>;
}

const FILE = createRequire(import.meta.url).resolve(
  "@octokit/openapi/generated/api.github.com.json",
);
const TOKEN = "ghp_ada41d8c2e9";

it("converts or skips every operation of GitHub's description, into packages that pass check", async () => {
  const { must } = createDesk();
  const { paths } = JSON.parse(readFileSync(FILE, "utf8")) as Description;
  const all = Object.values(paths).flatMap((item) =>
    Object.values(item).map((one) => one.operationId),
  );

  // One manifest does not hold them all, so each round takes those that the last had no room for.
  const made: string[] = [];
  const refused: Report["skipped"][number][] = [];
  const rounds: number[] = [];
  let left: string[] = [];
  do {
    const folder = `hub${rounds.length}`;
    const choice = left.map((id) => `--operation ${id}`).join(" ");
    const printed = await must(`mortise init ${folder} --openapi '${FILE}' ${choice} --json`);
    const { tools, skipped } = JSON.parse(printed) as Report;
    await must(`mortise check ${folder}`);
    const isFull = ({ reason }: Report["skipped"][number]): boolean => reason.includes("is full");
    made.push(...tools.map(({ operation }) => operation));
    refused.push(...skipped.filter((one) => !isFull(one)));
    left = skipped.filter(isFull).map(({ operation }) => operation);
    rounds.push(tools.length);
  } while (left.length > 0);

  expect([...made, ...refused.map(({ operation }) => operation)].sort()).toEqual(all.sort());
  expect(refused.filter(({ reason }) => reason.length < 10)).toEqual([]);
  // The guide gives these figures.
  expect([all.length, made.length, refused.length, rounds[0]]).toEqual([1234, 1184, 50, 748]);
});

it("runs the guide's sample of it against an emulator", async () => {
  const seed = {
    tokens: { [TOKEN]: { login: "ada", scopes: ["repo"] } },
    github: { users: [{ login: "ada" }], repos: [{ owner: "ada", name: "engine" }] },
  };
  const emulator = await createEmulator({
    service: "github",
    port: 0,
    hostname: "127.0.0.1",
    seed,
  });
  onTestFinished(() => emulator.close());
  const origin = `http://127.0.0.1:${new URL(emulator.url).port}`;
  const { must } = createDesk({ MORTISE_ORIGIN_MAP: `https://api.github.com=${origin}` });

  await must(`ln -s '${FILE}' .`);
  const [list = "", init = ""] = blocksUnder("## From an OpenAPI")[0]?.code.split("\n") ?? [];
  expect(await must(list)).toMatch(
    /issues\/create +issues +POST \/repos\/\{owner}\/\{repo}\/issues/,
  );
  await must(init);
  await must("cd hub");
  await must("npm install");
  expect(await must("npm test")).toMatch(/pass 1\n.*fail 0\n/);
  await must("npm pack");
  await must("mortise install mortise-hub-0.1.0.tgz --yes");
  await must("mortise connect hub --stdin", JSON.stringify({ hub_token: TOKEN }));

  const call = async (tool: string, input: object): Promise<unknown> => {
    const whole = JSON.stringify({ owner: "ada", repo: "engine", ...input });
    return JSON.parse(await must(`mortise call hub.${tool} --stdin --approve`, whole));
  };
  const issue = { number: 1, title: "The mill jams", user: { login: "ada" } };
  expect(await call("issues_create", { title: issue.title })).toMatchObject(issue);
  expect(await call("issues_list_for_repo", { state: "open" })).toMatchObject([issue]);
  expect(await call("issues_list_for_repo", { state: "closed" })).toEqual([]);
});
