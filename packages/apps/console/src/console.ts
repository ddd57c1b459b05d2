import { Hono } from "hono";
import type { Host } from "@mortise/host";
import { MortiseError } from "@mortise/surfaces";
import { adminApi } from "./api/admin-api.js";
import type { ConsoleOptions } from "./options.js";
import { serveFile } from "./pages/files.js";
import { serveFrame } from "./pages/frame.js";

/** The console's pages and its admin API. */
export interface WebConsole {
  /** Serves `/`, `/console/*` and `/api/*`, with or without the path of the public URL. */
  readonly fetch: (request: Request) => Promise<Response>;
}

/** Makes the console of a host. It keeps no state, so every replica may run one. */
export function createConsole(host: Host, options: ConsoleOptions = {}): WebConsole {
  const prefix = options.publicUrl === undefined ? "" : pathOf(options.publicUrl);
  const own = new Hono()
    .route("/api", adminApi(host, options))
    .get("/console/frame", ({ req }) => serveFrame(req.query("policy")))
    .get("/console/:file", ({ req }) => serveFile(`console/${req.param("file")}`));
  const page = (): Promise<Response> => serveFile("index.html");

  const app = new Hono().route("/", own).get("/", page);
  if (prefix !== "") {
    // The page names its files by relative paths, which need the slash.
    app.get(prefix, (context) => context.redirect(`${prefix}/`));
    app.route(prefix, own).get(`${prefix}/`, page);
  }
  return { fetch: async (request) => app.fetch(request) };
}

function pathOf(publicUrl: string): string {
  if (/^https?:\/\//i.test(publicUrl) && URL.canParse(publicUrl)) {
    return new URL(publicUrl).pathname.replace(/\/+$/, "");
  }
  const message = '"publicUrl" must be a whole URL, such as https://bot.example/mortise.';
  throw new MortiseError("invalid_option", message);
}
