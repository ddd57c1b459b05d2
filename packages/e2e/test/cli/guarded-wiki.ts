import { Provider, type Configuration } from "oidc-provider";
import { vi } from "vitest";
import { listen as listenForNode } from "../auth/site.js";
import { listen } from "./server.js";
import { serveWiki } from "./upstreams.js";

// The provider warns that it is set up for development.
vi.spyOn(console, "warn").mockImplementation(() => {});
vi.spyOn(console, "info").mockImplementation(() => {});

export const WIKI = "https://wiki.example/mcp";
const ISSUER = "https://id.wiki.example";
const METADATA = "https://wiki.example/about-signing-in";

/**
 * A hosted MCP server that takes only oidc-provider's tokens for itself. It serves no GET, and only
 * its challenge says where its metadata is and which scope it needs.
 */
export async function startGuardedWiki() {
  const issuer = await listenForNode((request, response) => void serve(request, response));
  const provider = new Provider(issuer, {
    scopes: ["offline_access", "wiki:use"],
    features: {
      registration: { enabled: true },
      revocation: { enabled: true },
      resourceIndicators: {
        enabled: true,
        getResourceServerInfo: (_, audience) => ({ audience, scope: "wiki:use" }),
      },
    },
    rotateRefreshToken: true,
  } as Configuration);
  const serve = provider.callback();
  const issued: Record<string, string>[] = [];
  provider.on("grant.success", ({ body }) => issued.push(body as Record<string, string>));

  const wiki = await listen(async (request) => {
    const { pathname } = new URL(request.url);
    if (pathname === new URL(METADATA).pathname) {
      const scopes_supported = ["wiki:use", "wiki:admin"];
      return Response.json({ resource: WIKI, authorization_servers: [ISSUER], scopes_supported });
    }
    if (pathname !== "/mcp") return new Response(null, { status: 404 });
    if (request.method !== "POST") return new Response(null, { status: 405 });
    const bearer = request.headers.get("authorization")?.slice("Bearer ".length) ?? "";
    const token = await provider.AccessToken.find(bearer);
    if (token?.aud === WIKI && token.scope === "wiki:use") return serveWiki(request);
    const challenge = `Bearer error_description="Send scope=x", resource_metadata="${METADATA}", scope="wiki:use"`;
    return new Response(null, { status: 401, headers: { "www-authenticate": challenge } });
  });
  const lastToken = () => provider.AccessToken.find(issued.at(-1)!.access_token!);
  return { origins: { "https://wiki.example": wiki, [ISSUER]: issuer }, issued, lastToken };
}
