import { readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { createHome, USER } from "../../test/cli/home.js";
import { connectIn, listProbes, PROBE } from "../../test/confinement/world.js";

const FILE = JSON.stringify({
  mcpServers: { probe: { command: process.execPath, args: [PROBE] } },
});
const IMPORT = ["import", "--yes", "--unconfined"];

test("a project's server is served only there, and two projects may use one name", async () => {
  const home = createHome();
  const [a, b] = ["a", "b"].map((name) => home.write(name, { ".mcp.json": FILE, "src/x": "" }));
  home.write("c", { x: "" });
  const imported = [];
  for (const name of ["a", "b", "a", "b"]) {
    imported.push(...(await home.json([...IMPORT, `${name}/.mcp.json`])).servers);
  }
  expect(imported.map(({ id, status }) => `${id} ${status}`)).toEqual([
    "probe installed",
    "probe-b installed",
    "probe unchanged",
    "probe-b unchanged",
  ]);

  const inB = await connectIn(home, join(b!, "src"));
  const [name, ...others] = await listProbes(inB.client);
  expect(others).toEqual([]);
  await inB.run("echo b > written", name);
  expect(readFileSync(join(b!, "written"), "utf8")).toBe("b\n");
  expect(await inB.run("echo b > written")).toContain(
    `only to a client that works in ${realpathSync(a!)}`,
  );
  expect(await home.json(["call", "probe.run"], { folder: "c" })).toMatchObject({
    error: { code: "tool_denied" },
  });
  // A chat or a client over HTTP is in no project.
  const offered = await (await home.host()).tools.list(USER);
  expect(offered.filter(({ id }) => id.startsWith("probe"))).toEqual([]);
});

test("a user-wide server runs in its client's folder, and gets the client's roots", async () => {
  const home = createHome();
  const [a, b] = ["a", "b"].map((name) => realpathSync(home.write(name, { x: "" })));
  home.write(".", { "claude_desktop_config.json": FILE });
  await home.json([...IMPORT, "claude_desktop_config.json"]);
  expect(await (await connectIn(home, a!)).run("pwd -P; echo $ROOTS")).toBe(`${a}\nnone`);

  const roots = [pathToFileURL(b!).href];
  const editor = await connectIn(home, a!, roots);
  expect(await editor.run("pwd -P; echo $ROOTS")).toBe(`${b}\n${roots[0]}`);
  roots[0] = pathToFileURL(a!).href;
  await editor.client.sendRootsListChanged();
  expect(await editor.run("pwd -P")).toBe(a);
});

test.runIf(process.platform === "linux")(
  "where there is no sandbox, an install is refused with the fix unless it is unconfined",
  async () => {
    const home = createHome();
    const install = (...flags: string[]) =>
      home.json(["install", "--yes", ...flags, "--mcp", "probe", "--", process.execPath, PROBE], {
        env: { PATH: home.cwd },
        spawn: true,
      });
    expect((await install()).error).toMatchObject({
      code: "no_sandbox",
      message: expect.stringMatching(/apt install bubblewrap.*--unconfined/),
    });
    expect(
      (await home.json(["install", "--yes", "--mcp", "box", "--", "docker", "run", "x"])).error
        .code,
    ).toBe("no_sandbox");
    expect((await home.json(["list"])).extensions).toMatchObject([{ id: "memory" }]);
    expect(JSON.stringify((await install("--unconfined")).review.summary)).toContain(
      "can read all",
    );
  },
);
