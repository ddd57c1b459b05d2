import type { ExtensionBundle, ToolPorts } from "@mortise/adapters";
import { definePackage } from "@mortise/manifest";
import type { Json } from "@mortise/surfaces";
import type { CallResult, NetworkOptions } from "../../src/index.js";
import { install, startHost } from "../host.js";
import { startServer, type Answer } from "../server.js";

export const API = "https://api.acme.example";
export const FILES = "https://files.acme.example";
export const KEY = "k3y+with=odd&chars:0123456789";
const BEARER = '{ type = "header", name = "authorization", prefix = "Bearer " }';

export const HEAD = `
schema_version = "mortise.extension.v1"
id = "acme"
name = "Acme"
version = "1.0.0"
description = "A vendor."
`;

export interface Setup {
  /** More keys of the one tool, `acme.run`. Without `http`, it runs what the test hands over. */
  tool?: string;
  injection?: string;
  key?: string;
  answer?: Answer;
  network?: NetworkOptions;
}

function manifestOf(tool: string, injection: string, isCoded: boolean): string {
  return `${HEAD}
${isCoded ? 'runtime = { kind = "first_party", service = "acme/v1" }' : ""}

[[tools]]
id = "acme.run"
description = "Runs."
effects = ["network", "use_secret", "external_write"]
default_permission = "allow"
credentials = [{ handle = "acme_key", vendor = "acme", audience = { scheme = "https", host = "api.acme.example" }, injection = ${injection} }]
${tool}

[auth.acme]
method = "api_key"
display_name = "Acme key"
fields = [{ handle = "acme_key", label = "Key" }]
`;
}

/** A host with a connected account, and a loopback server for each of `API` and `FILES`. */
export async function startAcme(setup: Setup = {}) {
  const { tool = "", injection = BEARER, key = KEY, answer, network } = setup;
  const [api, files] = [await startServer(answer), await startServer()];
  const isCoded = !/^http\b/m.test(tool);
  const manifest = manifestOf(tool, injection, isCoded);
  let code: (ports: ToolPorts) => Promise<Json>;
  const bundle = (): ExtensionBundle => ({
    ...definePackage({ "manifest.toml": manifest }),
    entrypoint: {
      bind: () => ({ tools: { invoke: async (_, ports) => ({ output: await code(ports) }) } }),
    },
  });
  const started = await startHost({
    extensions: isCoded ? [bundle()] : [],
    network: { originMap: { [API]: api.origin, [FILES]: files.origin }, ...network },
  });
  const { host } = started;
  if (!isCoded) await install(host, manifest);
  await host.accounts.connect({ user: "ann", vendor: "acme", values: { acme_key: key } });

  const call = (input: object = {}) => host.tools.call({ user: "ann", tool: "acme.run", input });
  const run = (given: typeof code) => {
    code = given;
    return call();
  };
  /** One request by the tool's code. The output is the reply's text. */
  const send = (url: string, init?: RequestInit) =>
    run(async ({ fetch }) => (await fetch(url, init)).text());
  return { ...started, api, files, call, run, send };
}

/** A call's output, or `code: message` if it failed. */
export async function outcome(call: Promise<CallResult>): Promise<Json> {
  const result = await call;
  return result.ok ? result.output : `${result.error.code}: ${result.error.message}`;
}

export const redirect = (location: string, status = 302) =>
  new Response(null, { status, headers: { location } });
