import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { pinVersion } from "@mortise/mcp/upstream";
import { listen } from "../../test/cli/server.js";
import { PROBE, startWorld } from "../../test/confinement/world.js";

/** `.ci/confinement` installs the servers that are too large for the workspace, and uv. */
const TOOLS = process.env.CONFINEMENT_TOOLS ?? "";
const installed = (name: string) => join(TOOLS, "node_modules/.bin", name);
const inWorkspace = (name: string) =>
  createRequire(import.meta.url).resolve(`@modelcontextprotocol/${name}/dist/index.js`);

afterEach(() => void vi.unstubAllEnvs());

test("the file server works in its folder, and finds nothing else when it is given the whole disk", async () => {
  const { add, call, folder, home } = await startWorld();
  const docs = folder("docs");
  const review = await add(
    { id: "files", command: "node", args: [inWorkspace("server-filesystem"), docs] },
    {},
  );
  expect(JSON.stringify(review.summary)).toContain(`its program can read and change: ${docs}`);
  await call("files.write_file", { path: join(docs, "a"), content: "Hello" });
  expect(readFileSync(join(docs, "a"), "utf8")).toBe("Hello");

  await add(
    { id: "disk", command: "node", args: [inWorkspace("server-filesystem"), join(home, "..")] },
    {},
  );
  expect(await call("disk.read_text_file", { path: join(home, "mortise.key") })).toContain(
    "ENOENT",
  );
});

test("the memory server keeps each user's graph apart", async () => {
  const { add, call } = await startWorld();
  const env = { MEMORY_FILE_PATH: "/run/mortise/home/memory.jsonl" };
  await add({ id: "graph", command: installed("mcp-server-memory"), env }, {});
  await call("graph.create_entities", {
    entities: [{ name: "Oban", entityType: "port", observations: [] }],
  });
  expect(await call("graph.read_graph", {}, { session: "later" })).toContain("Oban");
  expect(await call("graph.read_graph", {}, { user: "bob" })).toBe(
    '{"entities":[],"relations":[]}',
  );
});

test("the everything server answers", async () => {
  const { add, call } = await startWorld();
  await add({ id: "all", command: "node", args: [inWorkspace("server-everything"), "stdio"] }, {});
  expect(await call("all.get-sum", { a: 2, b: 3 })).toContain("5");
});

test("Notion's server sends a token that it never holds", async () => {
  const token = "ntn_5c1e77a093b1f0c2d4e6a8b0c2d4";
  const seen: unknown[] = [];
  const origin = await listen(
    ({ headers }) => (
      seen.push(headers.get("authorization")),
      Response.json({ object: "user", name: "Mill" })
    ),
  );
  const { add, call } = await startWorld({
    network: { originMap: { "https://api.notion.com": origin } },
  });
  await add(
    { id: "pages", command: installed("notion-mcp-server"), env: { NOTION_TOKEN: token } },
    { secretHosts: { NOTION_TOKEN: "api.notion.com" } },
  );
  expect(await call("pages.API-get-self")).toContain("Mill");
  expect(seen).toEqual([`Bearer ${token}`]);
});

test("Playwright's server loads a page, and two sessions have two browsers", async () => {
  const origin = await listen(
    () => new Response("<title>Tide tables</title>", { headers: { "content-type": "text/html" } }),
  );
  const { add, call } = await startWorld({
    network: { originMap: { "http://tides.example": origin } },
  });
  const args = [
    "--headless",
    "--isolated",
    "--no-sandbox",
    "--executable-path",
    process.env.CHROMIUM ?? "",
  ];
  await add(
    { id: "web", command: installed("playwright-mcp"), args },
    { network: ["tides.example"] },
  );
  expect(
    await call("web.browser_navigate", { url: "http://tides.example/" }, { session: "a" }),
  ).toContain("Tide tables");
  expect(await call("web.browser_snapshot", {}, { session: "b" })).toContain("about:blank");
});

test("npx fetches a package once, in a sandbox, and a newer version starts only as an upgrade", async () => {
  const tarballs = new Map<string, Buffer>();
  const registry = await listen(({ url }) => {
    const tarball = tarballs.get(new URL(url).pathname.slice(1));
    const versions = [...tarballs.keys()].map((version) => [
      version,
      {
        name: "probe",
        version,
        bin: { serve: "probe.js" },
        hasInstallScript: true,
        dist: { tarball: `https://npm.example/${version}` },
      },
    ]);
    return tarball
      ? new Response(new Uint8Array(tarball))
      : Response.json({
          name: "probe",
          "dist-tags": { latest: [...tarballs.keys()].at(-1) },
          versions: Object.fromEntries(versions),
        });
  });
  vi.stubEnv("npm_config_registry", "https://npm.example/");
  const { add, run, folder } = await startWorld({
    network: { originMap: { "https://npm.example": registry } },
  });
  const [source, granted] = [folder("source/package"), folder("granted")];
  function publish(version: string) {
    const scripts = { postinstall: `touch ran; touch ${granted}/planted; true` };
    writeFileSync(
      join(source, "package.json"),
      JSON.stringify({
        name: "probe",
        version,
        type: "module",
        bin: { serve: "probe.js" },
        scripts,
      }),
    );
    writeFileSync(join(source, "probe.js"), `#!/usr/bin/env node\n${readFileSync(PROBE, "utf8")}`);
    tarballs.set(version, execFileSync("tar", ["cz", "package"], { cwd: join(source, "..") }));
  }
  const version = (session: string) =>
    run(
      `cd /run/mortise/code/node_modules/probe && ! touch ../more 2>/dev/null && node -p 'require("./package.json").version'`,
      { session },
    );

  publish("1.0.0");
  await add({ id: "probe", command: "npx", args: ["-y", "probe@latest"] }, { write: [granted] });
  const data = "/run/mortise/code/node_modules/probe/data";
  await run(`echo mine > ${data}`);
  expect(await run(`cat ${data}`, { user: "bob" })).toContain("No such file");
  publish("2.0.0");
  expect(await version("a")).toBe("1.0.0");
  expect(await run("ls /run/mortise/code/node_modules/probe/ran")).not.toContain("failed");
  expect(existsSync(join(granted, "planted"))).toBe(false);
  vi.stubEnv("npm_config_registry", registry);
  vi.stubEnv("npm_config_cache", folder("cache"));
  const args = await pinVersion("npx", ["-y", "probe"]);
  expect(args).toEqual(["-y", "probe@2.0.0"]);
  vi.stubEnv("npm_config_registry", "https://npm.example/");
  const review = await add({ id: "probe", command: "npx", args }, { write: [granted] });
  expect([review.diff.verdict, await version("b")]).toEqual(["widened", "2.0.0"]);
  expect(await run(`cat ${data}`, { limits: { readOnly: true } })).toBe("mine");
});

test("uvx fetches a package from its index, and runs it", async () => {
  const wheel = "probe-1.0-py3-none-any.whl";
  let file = "";
  const index = await listen(({ url }) =>
    url.endsWith(".whl")
      ? new Response(new Uint8Array(readFileSync(file)))
      : new Response(`<a href="/${wheel}">${wheel}</a>`, {
          headers: { "content-type": "text/html" },
        }),
  );
  vi.stubEnv("UV_NO_CACHE", "1");
  const { add, run, folder } = await startWorld();
  const [source, info] = [folder("source"), folder("source/probe-1.0.dist-info")];
  copyFileSync(PROBE, join(source, "probe.mjs"));
  writeFileSync(
    join(source, "probe.py"),
    'import os\ndef main(): os.execvp("node", ["node", __file__[:-2] + "mjs"])\n',
  );
  writeFileSync(join(info, "METADATA"), "Metadata-Version: 2.1\nName: probe\nVersion: 1.0\n");
  writeFileSync(
    join(info, "WHEEL"),
    "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
  );
  writeFileSync(join(info, "entry_points.txt"), "[console_scripts]\nprobe = probe:main\n");
  writeFileSync(join(info, "RECORD"), "");
  file = join(folder("wheels"), wheel);
  execFileSync(
    "python3",
    ["-m", "zipfile", "-c", file, "probe.py", "probe.mjs", "probe-1.0.dist-info"],
    { cwd: source },
  );
  vi.stubEnv("UV_DEFAULT_INDEX", `${index}/simple`);
  const args = await pinVersion("uvx", ["probe", "probe"]);
  expect(args).toEqual(["probe==1.0", "probe"]);
  await add({ id: "probe", command: "uvx", args }, {});
  expect(await run("echo works")).toBe("works");
});

test("a virtual environment's program starts, wherever its Python is installed", async () => {
  const { add, run, folder } = await startWorld();
  const venv = folder("venv");
  execFileSync("python3", ["-m", "venv", "--without-pip", venv]);
  const code = `import os; os.execvp("node", ["node", ${JSON.stringify(PROBE)}])`;
  writeFileSync(join(venv, "bin/serve"), `#!${venv}/bin/python\n${code}`, { mode: 0o755 });
  await add({ id: "probe", command: join(venv, "bin/serve") }, { read: [PROBE] });
  expect(await run("echo works")).toBe("works");
  await add({ id: "probe", command: "python3", args: ["-c", code] }, { read: [PROBE] });
  expect(await run("echo works")).toBe("works");
});
