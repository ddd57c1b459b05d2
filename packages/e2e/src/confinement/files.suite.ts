import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { createHome, PATIENT } from "../../test/cli/home.js";
import { PROBE, startWorld } from "../../test/confinement/world.js";

const FAILED = expect.stringMatching(/^failed: /);

test("a server reads and changes only what it is granted, even through a link", async () => {
  const { folder, addProbe, run } = await startWorld();
  const [docs, drafts, other] = [folder("docs"), folder("docs/drafts"), folder("other")];
  writeFileSync(join(docs, "a"), "granted");
  writeFileSync(join(other, "b"), "private");
  symlinkSync(join(other, "b"), join(docs, "link"));
  await addProbe({ read: [docs], write: [drafts] });
  expect(await run(`cat ${docs}/a && echo new > ${drafts}/c`)).toBe("granted");
  expect(readFileSync(join(drafts, "c"), "utf8")).toBe("new\n");
  for (const command of [
    `cat ${other}/b`,
    `cat ${docs}/link`,
    `echo > ${docs}/a`,
    "touch /usr/a",
    "touch /a",
  ]) {
    expect([command, await run(command)]).toEqual([command, FAILED]);
  }
});

test("Mortise's home stays hidden and in place when a parent folder is granted", async () => {
  const { root, home, addProbe, run } = await startWorld();
  await addProbe({ read: ["/"], write: [root, home, join(home, "servers")] });
  expect(await run(`touch ${root}/a && ls -A ${home}`)).toBe("");
  for (const command of [
    `cat ${home}/mortise.key`,
    `mv ${root}/state ${root}/moved`,
    `umount ${home}`,
  ]) {
    expect([command, await run(command)]).toEqual([command, FAILED]);
  }
  expect(existsSync(join(home, "mortise.key"))).toBe(true);
});

test("inside a granted folder, a client's file and a socket stay shut, and an inner grant decides", async () => {
  const { folder, addProbe, run } = await startWorld();
  const [project, kept] = [folder("project"), folder("project/kept")];
  writeFileSync(join(project, ".mcp.json"), "secret");
  const server = createServer((socket) => socket.end()).listen(join(project, "s"));
  onTestFinished(() => void server.close());
  await addProbe({ write: [project], read: [kept] });
  expect(await run(`touch ${project}/a`)).toBe("");
  for (const command of [
    `grep secret ${project}/.mcp.json`,
    `rm ${project}/.mcp.json`,
    `node -e 'net.connect("${project}/s").resume()'`,
    `touch ${kept}/a`,
  ]) {
    expect([command, await run(command)]).toEqual([command, FAILED]);
  }
});

test("a write to a working folder that is not granted fails, and is not lost", async () => {
  const { addProbe, run } = await startWorld();
  await addProbe({});
  expect(await run("touch note", { project: "/tmp/ungranted" })).toContain("Read-only");
});

test("a grant that has become a link is refused", async () => {
  const { root, folder, addProbe } = await startWorld();
  symlinkSync(folder("other"), join(root, "docs"));
  await expect(addProbe({ read: [join(root, "docs")] })).rejects.toThrow("leads through a link");
});

test("each user has a private home, which lasts until the extension is removed", async () => {
  const { host, root, home, addProbe, run } = await startWorld();
  await addProbe({ read: [root] });
  await run("echo mine > ~/note", { session: "first" });
  expect(await run("cat ~/note", { session: "second" })).toBe("mine");
  expect(await run(`find ~ /tmp /run ${root} -name note`, { user: "bob" })).toBe("");

  expect(await host.extensions.previewRemoval("probe")).toMatchObject([
    { kind: "files", users: 1 },
  ]);
  await host.extensions.remove("probe");
  expect(readdirSync(join(home, "servers"))).toEqual([]);
});

test("a read-only caller gets read-only folders, whatever a tool claims", async () => {
  const { folder, addProbe, run } = await startWorld();
  const drafts = folder("drafts");
  await addProbe({ write: [drafts] });
  expect(await run(`echo a > ${drafts}/a`)).toBe("");
  expect(await run(`echo b > ${drafts}/a`, { limits: { readOnly: true } })).toMatch(
    /Read-only file system|not permitted/,
  );
  expect(readFileSync(join(drafts, "a"), "utf8")).toBe("a\n");
});

test("a server sees neither the host's processes nor its environment", async () => {
  vi.stubEnv("HOST_ONLY", "value-of-the-host");
  onTestFinished(() => void vi.unstubAllEnvs());
  const { addProbe, run } = await startWorld();
  await addProbe({});
  const seen = await run(
    "cat /proc/[0-9]*/environ /proc/[0-9]*/cmdline 2>/dev/null | tr '\\0' ' '",
  );
  expect(seen).toContain("probe.js");
  expect(seen).not.toMatch(/value-of-the-host|vitest/);
});

test("the command confines a server that doctor finds unconfined, and its processes end with the host", async () => {
  const home = createHome();
  await home.json([
    "install",
    "--yes",
    "--unconfined",
    "--mcp",
    "probe",
    "--",
    process.execPath,
    PROBE,
  ]);
  const { findings } = await home.json(["doctor"]);
  expect(findings).toMatchObject([
    { code: "unconfined", fix: expect.stringContaining("confine probe") },
  ]);
  expect((await home.run(["confine", "probe", "--yes"])).stdout).toContain(
    "runs a program in a sandbox",
  );
  expect((await home.json(["doctor"])).findings).toEqual([]);
  home.write(".", { "mortise.toml": (await home.run(["export"])).stdout });
  expect((await home.json(["apply", "mortise.toml"])).changes).toEqual([]);

  // The number marks this test's own process in the list of the machine's processes.
  const marker = `600.${process.pid}`;
  const isRunning = () =>
    readdirSync("/proc").some((id) => {
      try {
        return readFileSync(`/proc/${id}/cmdline`, "utf8") === `sleep\0${marker}\0`;
      } catch {
        return false;
      }
    });
  const command = `setsid sleep ${marker} & wait`;
  const caller = home.start(["call", "probe.run", "--input", JSON.stringify({ command })]);
  await expect.poll(isRunning, PATIENT).toBe(true);
  caller.kill();
  await expect.poll(isRunning, PATIENT).toBe(false);
});
