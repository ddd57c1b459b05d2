import { spawnSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { createHome } from "../../test/cli/home.js";
import { KEY, TIDES } from "../../test/cli/tides.js";

const hasScript = spawnSync("script", ["--version"]).stdout?.includes("util-linux") === true;

describe.skipIf(!hasScript)("a terminal that reports no size (needs util-linux's script)", () => {
  it("gets whole questions, takes the answers, and does not show a secret", async () => {
    const home = createHome();
    home.write("tides", { "manifest.toml": TIDES });

    const install = home.start(["install", "./tides"], { terminal: true });
    await install.prints(/Install tides with these powers\?/);
    install.stdin.write("y");
    expect(await install.ended).toMatchObject({ code: 0 });

    const connect = home.start(["connect", "tides"], { terminal: true });
    await connect.prints(/API key/);
    connect.stdin.write(`${KEY}\r`);
    expect(await connect.ended).toMatchObject({ code: 0 });
    expect(home.printed()).toContain("Connected the tides account");
    expect(home.printed()).not.toContain(KEY);
  });
});
