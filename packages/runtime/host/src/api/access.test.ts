import { afterEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { ask, attempt, connect, KEY, outcomeOf, tides } from "../../test/extensions.js";
import { install, startHost, storedBytes } from "../../test/host.js";
import { startShop } from "../../test/shop.js";

afterEach(() => void vi.useRealTimers());

describe("the audit trail", () => {
  it("has every call and refusal, with its input and no secret", async () => {
    const { host } = await startShop();
    const { review } = await install(host, tides({ tools: { forecast: "ask" } }));
    await connect(host);
    await attempt(host, "shop.echo", "bob", { text: "private-words" });
    await attempt(host, `no.${KEY}\u001b[2J`);
    await host.approvals.approve((await ask(host, "tides.forecast")).id, { by: "ann" });
    await attempt(host, "tides.forecast");

    const entries = await host.audit.list({ limit: 5 });
    const requests = [{ method: "GET", origin: "https://api.tides.example", result: 200 }];
    expect(entries).toMatchObject([
      { outcome: "ok", detail: { digest: review.digest, approved_by: "ann", requests } },
      { action: "approve", subject: "tides.forecast" },
      { outcome: "approval_required" },
      { outcome: "unknown_tool", user: "ann" },
      { outcome: "ok", user: "bob", subject: "shop.echo" },
    ]);
    expect(entries.at(-1)).toMatchObject({ input: { text: "private-words" }, client: "library" });
    expect(JSON.stringify(entries)).not.toMatch(new RegExp(`${KEY}|u001b`));
    const older = { user: "ann", action: "call", subject: "tides", before: entries[0]!.id };
    expect(await host.audit.list(older)).toEqual([entries[2]]);
  });

  it("has a write before it runs, and no write runs that it cannot record", async () => {
    const { host, invoke, store } = await startShop();
    invoke.mockImplementation(async () => ({ output: (await host.audit.list())[0]!.outcome }));
    const result = await host.tools.call({ user: "ann", tool: "shop.restock" });
    expect(result).toEqual({ ok: true, output: "started" });
    // Each transaction has queries of its own.
    const everyAudit: typeof store.audit = Object.getPrototypeOf(store.audit);
    const append = vi.spyOn(everyAudit, "append").mockRejectedValue(new Error("disk full"));
    onTestFinished(() => append.mockRestore());
    expect(await attempt(host, "shop.restock")).toBe("internal_error");
    expect(invoke).toHaveBeenCalledOnce();
  });

  it("forgets entries past its retention, and refuses a limit that is no count", async () => {
    const { host } = await startShop({ auditRetentionDays: 1 });
    vi.setSystemTime(Date.now() + 86_400_001);
    await attempt(host, "shop.echo");
    await host.maintain();
    expect(await host.audit.list()).toMatchObject([{ subject: "shop.echo" }]);
    for (const limit of [-1, 0, 1.5, NaN]) {
      await expect(host.audit.list({ limit })).rejects.toMatchObject({ code: "invalid_value" });
    }
  });
});

describe("a token", () => {
  it("stands for its user until it is revoked, and its secret is kept nowhere", async () => {
    const { host, home } = await startShop();
    const { secret, id } = await host.tokens.create({ user: "ann", label: "laptop" });
    expect(await host.tokens.verify(secret)).toMatchObject({ id, user: "ann", label: "laptop" });
    expect(await host.tokens.verify(id)).toBeUndefined();
    expect(JSON.stringify(await host.tokens.list()) + storedBytes(home)).not.toContain(secret);
    await (await startHost({ home })).host.tokens.revoke(id);
    expect(await host.tokens.verify(secret)).toBeUndefined();
    await expect(host.tokens.revoke(id)).rejects.toMatchObject({ code: "unknown_token" });
  });

  it("can be limited to some extensions and to reading", async () => {
    const { host } = await startShop();
    const create = (extensions: string[]) =>
      host.tokens.create({ user: "ann", limits: { extensions, readOnly: true } });
    await expect(create(["shpo"])).rejects.toMatchObject({ code: "not_installed" });
    const { limits } = (await host.tokens.verify((await create(["shop"])).secret))!;
    const listed = await host.tools.list("ann", { limits });
    expect(listed.map(({ name }) => name)).toEqual(["shop_echo", "shop_stock", "shop_whoami"]);
    for (const tool of ["shop.restock", "kiosk.echo"]) {
      expect(outcomeOf(await host.tools.call({ user: "ann", tool, limits }))).toBe("tool_denied");
    }
  });
});
