import { readFileSync } from "node:fs";
import { onTestFinished } from "vitest";
import { createHost } from "@mortise/host";
import { sqlite } from "@mortise/store/sqlite";
import { intenticLoader, type IntenticLoaderOptions } from "../../src/intentic/index.js";
import { scratchFolder } from "../scratch.js";

export const ID = "acme.tides";

export const BUOY = {
  id: "buoy",
  kind: "cli",
  skill: "buoy.md",
  catalog: { name: "Buoy", description: "Sea readings", category: "data" },
  fields: [
    { key: "token", label: "Token", secret: true },
    { key: "depth", label: "Depth", default: "10" },
  ],
  env: { BUOY_TOKEN: "${token}" },
};

export type Way = "host" | "backend" | "process";

/** The keys of a manifest that serves the fixture's tools in one way. */
export function servedBy(way: Way, perCard?: string) {
  const command = `"${process.execPath}" process.js`;
  const processes = [{ name: "gauge", command, cwd: "out", port: "auto" }];
  const tools = {
    host: {},
    backend: { path: "rpc/mcp" },
    process: { path: "rpc/mcp", process: "gauge" },
  }[way];
  const contributes = { tools: { ...tools, perCard }, capabilities: [BUOY] };
  return way === "process"
    ? { contributes: { ...contributes, processes } }
    : { contributes, server: "out/server.js" };
}

interface About {
  readonly pid: number;
  readonly cwd: string;
  readonly variables: readonly string[];
  readonly workspaceRoot: string;
}

/** A real host with the fixture installed. `files` replaces some of its code. */
export async function startWith(
  keys: object,
  { files = {}, ...options }: IntenticLoaderOptions & { files?: Record<string, string> } = {},
) {
  const home = scratchFolder();
  const log: string[] = [];
  const write = (_: object, message: string) => void log.push(message);
  const host = await createHost({
    store: sqlite(home),
    loaders: [intenticLoader(options)],
    logger: { debug: write, info: write, warn: write, error: write },
    network: { proxy: "", originMap: {}, privateOrigins: [], resolve: async () => [] },
  });
  onTestFinished(() => host.close());

  const envelope = { publisher: "acme", name: "tides", version: "1", engines: { intentic: "^2" } };
  const code = ["server.js", "process.js", "tools.js"].map(
    (name) => [`out/${name}`, readFileSync(new URL(name, import.meta.url), "utf8")] as const,
  );
  const manifest = ["intentic-extension.json", JSON.stringify({ ...envelope, ...keys })] as const;
  const all = new Map([manifest, ...code, ...Object.entries(files)]);
  const confinement = { unconfined: true };
  await host.extensions.install({ files: all, from: "test" }, { consent: () => true, confinement });

  /** Lists the tools, and approves them as the owner would. */
  async function discover() {
    const servers = await host.extensions.refresh(ID, { user: "ann" });
    for (const { approval } of servers) {
      if (approval) await host.approvals.approve(approval.id, { by: "owner" });
    }
    return servers;
  }

  async function call(
    name: string,
    input = {},
    more: { user?: string; signal?: AbortSignal } = {},
  ) {
    const request = { user: "ann", tool: `${ID}.${name}`, ...more };
    await host.tools.permit({ ...request, permission: "allow" });
    return host.tools.call({ ...request, input });
  }

  async function about(name = "about", user = "ann") {
    const result = await call(name, {}, { user });
    if (!result.ok) throw new Error(result.error.message);
    return JSON.parse(result.output as string) as About;
  }

  const configure = (name: string, values: Record<string, string>) =>
    host.extensions.configureCard(ID, { card: "buoy", name, values });

  return { host, home, log, discover, call, about, configure };
}
