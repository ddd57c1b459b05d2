import { describe, expect, it, vi } from "vitest";
import { statusOf } from "../../test/extensions.js";
import { startHost, storedBytes } from "../../test/host.js";
import type { Host, InstallOptions } from "../index.js";

const unasked = { consent: undefined };
const owner = { by: "owner" };

async function parkedOn(host: Host) {
  return (await host.approvals.list()).filter((approval) => approval.kind === "upgrade");
}

describe("an intentic extension", () => {
  const ID = "acme.tides";
  const TOKEN = "buoy-token-71c3";
  const views = [{ id: "chart", label: "Chart", surface: "rail" }];
  const buoy = (token: object) => ({
    id: "buoy",
    kind: "cli",
    skill: "buoy.md",
    catalog: { name: "Buoy", description: "Sea readings", category: "data" },
    env: {},
    fields: [
      { key: "token", label: "Token", ...token },
      { key: "depth", label: "Depth", default: "10", options: [{ value: "10", label: "Ten" }] },
    ],
  });

  function put(
    host: Host,
    keys: object,
    { code = "", ...options }: InstallOptions & { code?: string } = {},
  ) {
    const envelope = {
      publisher: "acme",
      name: "tides",
      version: "1",
      engines: { intentic: "^2" },
    };
    const files = new Map([
      ["intentic-extension.json", JSON.stringify({ ...envelope, ...keys })],
      ["server.js", code],
    ]);
    return host.extensions.install({ files, from: "test" }, { consent: () => true, ...options });
  }

  it("shows its approved contributions, and may register only those", async () => {
    const { host } = await startHost();
    const register = (id: string) => host.extensions.assertDeclared(ID, { kind: "view", id });
    await put(host, { contributes: { views } });
    await put(host, { contributes: { views: [...views, { ...views[0], id: "map" }] } }, unasked);
    expect((await statusOf(host, ID)).contributions?.contributes?.views).toEqual(views);
    await register("chart");
    await expect(register("map")).rejects.toMatchObject({ code: "undeclared_registration" });

    await host.approvals.approve((await parkedOn(host))[0]!.id, owner);
    await register("map");
    await host.extensions.remove(ID);
    await expect(register("chart")).rejects.toMatchObject({ code: "not_installed" });
  });

  it("shows the command of a process that an upgrade adds, and where a secret would go", async () => {
    const { host } = await startHost();
    const card = buoy({ secret: true });
    await put(host, { contributes: { capabilities: [card] } });
    const capabilities = [{ ...card, env: { BUOY: "${token}" } }];
    const processes = [{ name: "feed", command: "node feed.js" }];
    const { review } = await put(host, { contributes: { capabilities, processes } }, unasked);
    expect(review.consequences.join("\n")).toMatch(
      /in a sandbox.*node feed\.js\n.*exports secrets.*"token" as BUOY/,
    );
  });

  it("is parked when its code changes under the same manifest", async () => {
    const { host } = await startHost();
    await put(host, { server: "server.js" });
    const result = await put(host, { server: "server.js" }, { ...unasked, code: "// New." });
    expect(result).toMatchObject({
      status: "parked",
      review: { diff: { changes: [{ key: "code" }] } },
    });
  });

  it("is refused for an unsafe warning before anyone is asked, and not for another", async () => {
    const { host } = await startHost();
    const consent = vi.fn(() => true);
    const site = { ...buoy({}), kind: "browser", loginUrl: "javascript:void 0" };
    for (const keys of [{ server: "/opt/server.js" }, { contributes: { capabilities: [site] } }]) {
      await expect(put(host, keys, { consent })).rejects.toThrow(
        /cannot be installed:.*(server|loginUrl)/s,
      );
    }
    expect(consent).not.toHaveBeenCalled();
    const { review } = await put(host, { contributes: { views }, sever: "server.js" });
    expect(review.warnings).toMatchObject([{ code: "unknown_key" }]);
  });

  it("keeps a card's answers, checks them, and seals the secret ones", async () => {
    const { host, home } = await startHost();
    await put(host, { contributes: { capabilities: [buoy({ secret: true })] } });
    const save = (name: string, values: Record<string, string>, card = "buoy") =>
      host.extensions.configureCard(ID, { card, name, values });
    await save("north", { token: TOKEN });
    await save("north", { depth: "10" });
    await expect(save("south", {})).rejects.toMatchObject({ code: "missing_field" });
    await expect(save("north", { depth: "11" })).rejects.toThrow("must be one of: 10");
    await expect(save("web", { token: TOKEN })).rejects.toMatchObject({ code: "invalid_name" });
    await expect(save("north", {}, "boat")).rejects.toMatchObject({ code: "unknown_card" });

    const { cards } = await statusOf(host, ID);
    expect(cards).toEqual([{ card: "buoy", name: "north", values: { depth: "10" } }]);
    expect(storedBytes(home)).not.toContain(TOKEN);
    await host.extensions.removeCard(ID, "north");
    expect((await statusOf(host, ID)).cards).toEqual([]);
  });

  it.each([true, false])("hides an answer once its field's secret was or is %s", async (secret) => {
    const { host } = await startHost();
    const north = { card: "buoy", name: "north" };
    await put(host, { contributes: { capabilities: [buoy({ secret })] } });
    await host.extensions.configureCard(ID, { ...north, values: { token: TOKEN } });
    await put(host, { contributes: { capabilities: [buoy({ secret: !secret })] } });
    expect(JSON.stringify(await statusOf(host, ID))).not.toContain(TOKEN);
    await host.extensions.configureCard(ID, { ...north, values: { depth: "10" } });
    expect(JSON.stringify(await statusOf(host, ID))).not.toContain(TOKEN);
  });

  it("needs setup while it has tools for each card and no card", async () => {
    const { host } = await startHost();
    const contributes = { tools: { perCard: "buoy" }, capabilities: [buoy({})] };
    await put(host, { server: "server.js", contributes });
    expect(await statusOf(host, ID)).toMatchObject({ state: "setup_needed" });
  });
});
