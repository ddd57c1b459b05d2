import { once } from "node:events";
import { InvalidArgumentError, type Command } from "commander";
import { isLoopback, unbracketed } from "../http/guard.js";
import { routes } from "../http/routes.js";
import { nonEmpty, portOption } from "../input/options.js";
import { OWNER, type Session } from "../session.js";
import { toned, type Screen } from "../terminal/screen.js";
import { version } from "../version.js";

interface Options {
  readonly port: number;
  readonly host: string;
  readonly publicUrl?: string;
  readonly search?: boolean;
}

export function serve(program: Command, session: Session): void {
  program
    .command("serve")
    .description("serve the tools and the connect pages over HTTP")
    .addOption(portOption("the port; 0 picks a free one"))
    .option("--host <address>", "where to listen", (v) => unbracketed(nonEmpty(v)), "127.0.0.1")
    .option("--public-url <url>", "where others reach it, as through a proxy", baseUrl)
    .option("--search", "offer a search for tools instead of listing them all")
    .action((options: Options) => serveUntilStopped(session, options));
}

async function serveUntilStopped(session: Session, options: Options): Promise<void> {
  const { publicUrl, search } = options;
  const { home, logger } = session;
  const stop = session.io.interrupted();
  const [{ createGateway }, { listen }] = await Promise.all([
    import("@mortise/mcp"),
    import("../http/listener.js"),
  ]);

  const host = await session.openHost({ publicUrl: publicUrl ?? (async () => listener.url) });
  const isPrivate = isLoopback(options.host) && publicUrl === undefined;
  // Any other user's token was handed to someone, who may be at the far end of a tunnel.
  const isLocal = (user: string): boolean => isPrivate && user === OWNER;
  const gateway = createGateway(host, { search, version, logger, isLocal });
  const listener = await listen(routes(gateway.fetch, host.fetch, publicUrl), { ...options, home });

  try {
    const { url } = listener;
    const mcp = `${publicUrl ?? url}/mcp`;
    const isNew = (await host.tokens.list()).length === 0;
    if (!isLoopback(options.host) && publicUrl === undefined) {
      logger.warn(
        {},
        "Other machines can reach this, in plain HTTP. Put it behind HTTPS and give that address as --public-url.",
      );
    }
    session.report({ ok: true, url, publicUrl: publicUrl ?? url, mcp, home }, (screen) => {
      screen.paragraph(toned("strong", `Mortise is listening on ${url}`));
      screen.item(toned("faint", "MCP  "), mcp);
      screen.item(toned("faint", "State"), home);
      if (isNew) drawFirstSteps(screen, session);
    });
    if (!stop.aborted) await once(stop, "abort");
  } finally {
    await listener.close();
    await gateway.close();
  }
}

function drawFirstSteps(screen: Screen, session: Session): void {
  screen.heading("Next, in another terminal");
  screen.paragraph("Make a token, which your MCP client sends as Authorization: Bearer TOKEN.");
  screen.literal(session.suggest(["token"]));
  screen.paragraph("See what is installed, and what else you can install.");
  screen.literal(session.suggest(["list"]));
}

function baseUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === url.origin + url.pathname) {
    return url.href.replace(/\/+$/, "");
  }
  throw new InvalidArgumentError("Give an address with no query, such as https://bot.example.");
}
