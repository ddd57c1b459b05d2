import { mkdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../../test/scratch.js";
import { seatbelt } from "./seatbelt.js";

// These read the command for macOS on any platform. They do not run it.

function wrap(grant: (root: string) => string) {
  const root = realpathSync(scratchFolder());
  const [home, files] = [join(root, "mortise/user"), join(root, "mortise/files")];
  for (const folder of [home, files]) mkdirSync(folder, { recursive: true });
  const plan = {
    command: "/bin/server",
    args: [],
    env: { API_KEY: "key-41f0c9" },
    mounts: [{ path: grant(root), isWritable: false }],
    hidden: [join(root, "mortise")],
    home,
    runFolder: files,
    network: [],
    proxy: { certificate: undefined, accept() {}, close() {} },
  };
  return seatbelt.wrap(plan, files);
}

test("the profile lets a server read its grant and reach its proxy, and holds no secret", async () => {
  const { args, env, release } = await wrap((root) => join(root, "docs"));
  onTestFinished(release!);
  const line = args.join(" ");
  const { proxyPort } = JSON.parse(env.RELAY!).network;
  expect(line.match(/allow network-outbound.*/g)).toEqual([
    expect.stringContaining(`localhost:${proxyPort}`),
  ]);
  expect(line).toMatch(/\(deny file-read\*\s+\(subpath "\/"\)/);
  expect(line.match(/subpath "[^"]*\/docs"/g)).toHaveLength(1);
  expect(line).not.toContain("key-41f0c9");
});

test.each([
  ["", "may not hold Mortise's home"],
  ["[a-z]*", "would be read as a pattern"],
])("the grant of %j beside Mortise's home is refused", async (name, words) => {
  await expect(wrap((root) => join(root, name))).rejects.toThrow(words);
});
