import { expect, onTestFinished, vi } from "vitest";
import { createHost, type CallRequest, type Host, type HostOptions } from "@mortise/host";
import { sqlite } from "@mortise/store/sqlite";
import { mcpLoader, wrapServer, type ServerSpec } from "../../src/upstream.js";
import { scratchFolder } from "../scratch.js";

export const user = "ada";
export const eventually = <T>(check: () => T | Promise<T>) =>
  vi.waitFor(check, { timeout: 30_000, interval: 25 });

interface Options extends Partial<HostOptions> {
  home?: string;
  originMap?: Record<string, string>;
}

/** A host that resolves no name, so that it reaches only the origins that the test maps. */
export async function startHost({
  home = scratchFolder(),
  originMap = {},
  ...options
}: Options = {}) {
  const log: string[] = [];
  const write = (_: object, message: string) => void log.push(message);
  const host = await createHost({
    store: sqlite(home),
    loaders: [mcpLoader()],
    logger: { debug: write, info: write, warn: write, error: write },
    network: { proxy: "", originMap, privateOrigins: [], resolve: async () => [] },
    ...options,
  });
  onTestFinished(() => host.close());
  return { ...actionsOf(host), host, home, log };
}

function actionsOf(host: Host) {
  const refresh = async (id = "up") => (await host.extensions.refresh(id, { user }))[0]!;
  const approve = async () => {
    for (const { id } of await host.approvals.list())
      await host.approvals.approve(id, { by: user });
  };
  const consent = () => true;
  const install = (manifest: string) =>
    host.extensions.install(
      { files: new Map([["manifest.toml", manifest]]), from: "test" },
      { consent },
    );
  const wrap = async (server: ServerSpec) => {
    const { source, account } = wrapServer({ sandbox: { unconfined: true }, ...server });
    await host.extensions.install(source, { consent });
    if (account)
      await host.accounts.connect({ user, vendor: account.vendor, values: account.values });
  };
  return {
    refresh,
    approve,
    install,
    wrap,
    /** Installs a server, lists its tools and approves them. */
    add: async (server: ServerSpec) => {
      await wrap(server);
      expect((await refresh(server.id)).error).toBeUndefined();
      await approve();
    },
    ids: async () => (await host.tools.list(user)).map(({ id }) => id),
    call: (tool: string, input = {}, more: Partial<CallRequest> = {}) =>
      host.tools.call({ user, tool, input, ...more }),
  };
}

export const failure = (code: string, words = "") => ({
  ok: false,
  error: { code, message: expect.stringContaining(words) },
});
