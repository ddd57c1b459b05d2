import { once } from "node:events";
import { onTestFinished } from "vitest";
import { toolError, type ToolAdapter, type ToolCall } from "@mortise/adapters";
import { createHost, type Host, type HostOptions } from "@mortise/host";
import { definePackage } from "@mortise/manifest";
import { sqlite } from "@mortise/store/sqlite";
import { isJsonObject } from "@mortise/surfaces";
import { scratchFolder } from "../scratch.js";
import { listen } from "./listen.js";

const header = (id: string) => `
schema_version = "mortise.extension.v1"
id = "${id}"
name = "${id}"
version = "1.0.0"
description = "A fixture."
`;

const SHOP = `${header("shop")}
trust = "first_party_requested"
runtime = { kind = "first_party", service = "shop" }
tool_defaults = { default_permission = "allow", effects = [] }

[[tools]]
id = "shop.echo"
description = "Returns what it is given."
prompt_doc_ref = "echo.md"
input_schema = { type = "object" }

[[tools]]
id = "shop.stock"
description = "Counts the items on a shelf."
effects = ["read_filesystem"]
input.shelf = { type = "integer", default = 1 }

[[tools]]
id = "shop.slow"
description = "Reports progress, then waits to be cancelled."

[[tools]]
id = "shop.order"
description = "Orders goods from the supplier."
effects = ["external_write"]
default_permission = "ask"
input_schema = { type = "object" }

[[tools]]
id = "shop.pay"
description = "Pays an invoice."
effects = ["financial"]
default_permission = "ask"
`;

/** A no-code extension whose tools need an account. */
export const tides = (tools: readonly string[] = ["forecast"], permission = "allow") => `
${header("tides")}
[auth.tides]
method = "api_key"
display_name = "Tides key"
fields = [{ handle = "tides_key", label = "API key" }]
${tools.map((name) => tidesTool(name, permission)).join("")}`;

const tidesTool = (name: string, permission: string) => `
[[tools]]
id = "tides.${name}"
description = "High and low water."
effects = ["network", "use_secret"]
default_permission = "${permission}"
http = { method = "GET", url = "https://api.tides.example/${name}" }

[[tools.credentials]]
handle = "tides_key"
vendor = "tides"
audience = { scheme = "https", host = "api.tides.example" }
injection = { type = "header", name = "x-api-key" }
`;

/** A tool whose id and schema no model API would take as they are. */
export const awkward = `${header("odd")}
[[tools]]
id = "odd.readings.of.the.water.level.at.a.port.or.else.at.a.numbered.buoy"
description = "Reads the water level."
effects = ["network"]
default_permission = "allow"
http = { method = "GET", url = "https://api.tides.example/level" }

[tools.input_schema]
type = "object"
properties = { port = { type = "string" }, buoy = { type = "integer" } }
oneOf = [{ required = ["port"] }, { required = ["buoy"] }]
`;

export function install(host: Host, manifest: string) {
  const files = new Map([["manifest.toml", manifest]]);
  return host.extensions.install({ files, from: "test" }, { consent: () => true });
}

/** A real host with the shop bundle. Its one vendor is on loopback, and it resolves no name. */
export async function startHost(options: Partial<HostOptions> = {}) {
  const home = scratchFolder();
  const ran: ToolCall[] = [];
  const keysSeen: (string | null)[] = [];
  const vendor = await listen(async (request) => {
    keysSeen.push(request.headers.get("x-api-key"));
    return Response.json({ high: "06:12" });
  });
  const pages = await listen((request) => host.fetch(request));
  const shop = definePackage({
    "manifest.toml": SHOP,
    "echo.md": "Use it to hear yourself think.\n",
  });
  const host: Host = await createHost({
    store: sqlite(home),
    extensions: [{ ...shop, entrypoint: { bind: () => ({ tools: shopTools(ran) }) } }],
    publicUrl: pages,
    network: {
      proxy: "",
      originMap: { "https://api.tides.example": vendor },
      privateOrigins: [],
      resolve: async () => [],
    },
    ...options,
  });
  onTestFinished(() => host.close());
  return { host, home, ran, vendor, keysSeen };
}

function shopTools(ran: ToolCall[]): ToolAdapter {
  return {
    async invoke(call, ports) {
      ran.push(call);
      const { tool, input, signal } = call;
      if (tool === "shop.slow") {
        ports.progress({ progress: 1, total: 2, message: "Halfway." });
        await once(signal, "abort");
      }
      if (tool !== "shop.echo") return { output: { done: tool } };
      if (typeof input.fail === "string") throw toolError("operation_failed", input.fail);
      return { output: input.output ?? null, ...(isJsonObject(input.mcp) && { mcp: input.mcp }) };
    },
  };
}

/** Does what a user does on a connect page, and returns the code that it ends with, if any. */
export async function enterKey(url: string, key = "key-of-the-user"): Promise<string | undefined> {
  const page = await fetch(url, { method: "POST", body: new URLSearchParams({ tides_key: key }) });
  return /\b[A-Z\d]{4}-[A-Z\d]{4}\b/.exec(await page.text())?.[0];
}
