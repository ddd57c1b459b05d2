import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { onTestFinished } from "vitest";
import { createHost, type CallRequest, type HostOptions } from "@mortise/host";
import type { Confinement } from "@mortise/manifest";
import { intenticLoader } from "@mortise/mcp/intentic";
import { mcpLoader, proposeGrants, wrapServer, type LocalServerSpec } from "@mortise/mcp/upstream";
import { sqlite } from "@mortise/store/sqlite";
import { BIN, type Home } from "../cli/home.js";

export const PROBE = fileURLToPath(new URL("probe.js", import.meta.url));
export const ADA = "ada";

/** A host whose home is `root/state/home`. It resolves no name unless the test says how. */
export async function startWorld({ network, ...options }: Partial<HostOptions> = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "mortise-e2e-")));
  const home = join(root, "state", "home");
  const host = await createHost({
    store: sqlite(home),
    loaders: [mcpLoader(), intenticLoader()],
    network: { proxy: "", originMap: {}, privateOrigins: [], resolve: async () => [], ...network },
    logger: { debug() {}, info() {}, warn() {}, error() {} },
    callTimeoutMs: 120_000,
    ...options,
  });
  onTestFinished(() => host.close().finally(() => rmSync(root, { recursive: true })));

  /** Installs a server with the proposed grants and these, and trusts its tools. Without grants it is not confined. */
  async function add(server: LocalServerSpec, grants?: Confinement) {
    const { read = [], write = [] } = proposeGrants(server);
    const sandbox = !grants
      ? { unconfined: true }
      : {
          ...grants,
          read: [...read, ...(grants.read ?? [])],
          write: [...write, ...(grants.write ?? [])],
        };
    const { source, account } = wrapServer({ ...server, sandbox });
    const { review } = await host.extensions.install(source, { consent: () => true });
    if (account)
      await host.accounts.connect({ user: ADA, vendor: account.vendor, values: account.values });
    const [listed] = await host.extensions.refresh(server.id, { user: ADA });
    if (listed?.error) throw new Error(listed.error.message);
    if (listed?.approval) await host.approvals.approve(listed.approval.id, { by: ADA });
    await host.policy.permit({ tool: "*", permission: "trust" });
    return review;
  }

  /** Resolves to a call's output as text, or to its error after the word "failed". */
  async function call(tool: string, input: object = {}, more: Partial<CallRequest> = {}) {
    const result = await host.tools.call({ user: ADA, tool, input, ...more });
    if (!result.ok) return `failed: ${result.error.message}`;
    return typeof result.output === "string" ? result.output : JSON.stringify(result.output);
  }

  return {
    host,
    root,
    home,
    folder: (name: string) => (mkdirSync(join(root, name), { recursive: true }), join(root, name)),
    add,
    call,
    addProbe: (grants?: Confinement, env = {}) =>
      add({ id: "probe", command: process.execPath, args: [PROBE], env }, grants),
    run: (command: string, more?: Partial<CallRequest>) => call("probe.run", { command }, more),
  };
}

/** A real client that starts `mortise mcp` in a folder. */
export async function connectIn(home: Home, cwd: string, roots?: readonly string[]) {
  const capabilities = roots && { roots: { listChanged: true } };
  const client = new Client({ name: "editor", version: "1" }, { capabilities });
  if (roots)
    client.setRequestHandler("roots/list", () => ({ roots: roots.map((uri) => ({ uri })) }));
  const args = [BIN, "mcp", "--home", home.path];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd }));
  onTestFinished(() => client.close());
  async function run(command: string, name = "probe_run") {
    const { content } = await client.callTool({ name, arguments: { command } });
    return content.map((part) => (part.type === "text" ? part.text : "")).join("\n");
  }
  return { client, run };
}

export async function listProbes(client: Client) {
  return (await client.listTools()).tools
    .map(({ name }) => name)
    .filter((name) => name.endsWith("run"));
}
