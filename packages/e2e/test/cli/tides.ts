import { createHome, preinstall, USER } from "./home.js";
import { listen } from "./server.js";

export const KEY = "tide-key-4f9a1c77e2b8";

export const TIDES = `schema_version = "mortise.extension.v1"
id = "tides"
name = "Tides"
version = "1.0.0"
description = "Tide tables."

[[tools]]
id = "tides.forecast"
description = "High and low water at a harbour."
effects = ["network", "use_secret"]
default_permission = "allow"
input.harbour = { type = "string" }
input.days = { type = "integer", minimum = 1, maximum = 7, default = 1 }
http = { method = "GET", url = "https://api.tides.example/harbours/{harbour}/forecast" }

[[tools.credentials]]
handle = "tides_key"
vendor = "tides"
audience = { scheme = "https", host = "api.tides.example" }
injection = { type = "header", name = "x-api-key" }

[auth.tides]
method = "api_key"
display_name = "Tides key"
fields = [{ handle = "tides_key", label = "API key" }]
`;

/** A home whose tides vendor is on loopback, and careless enough to repeat the key in each reply. */
export async function tidesHome() {
  const seen: { path: string; key: string | null }[] = [];
  const origin = await listen(({ url, headers }) => {
    const { pathname, search } = new URL(url);
    const key = headers.get("x-api-key");
    seen.push({ path: pathname + search, key });
    const status = pathname.includes("atlantis") ? 500 : 200;
    return Response.json({ high: "06:12", key }, { status });
  });
  return { home: createHome({ "https://api.tides.example": origin }), seen };
}

/** The same, with the extension installed and its key connected. */
export async function connectedTides() {
  const { home, seen } = await tidesHome();
  const host = await preinstall(home, "tides", { "manifest.toml": TIDES });
  await host.accounts.connect({ user: USER, vendor: "tides", values: { tides_key: KEY } });
  const forecast = (tool = "tides.forecast") =>
    host.tools.call({ user: USER, tool, input: { harbour: "oban" } });
  return { home, host, seen, forecast };
}
