import { once } from "node:events";
import { request as requestHttp, type IncomingMessage } from "node:http";
import { request as requestHttps } from "node:https";
import { connect, type Socket } from "node:net";
import { MortiseError } from "@mortise/surfaces";
import { isLoopback } from "@mortise/surfaces/internal/loopback";
import { assertPublic, literalAddress, lookupWith } from "./addresses.js";
import type { NetworkSettings } from "./options.js";

export function getPort({ port, protocol }: URL): number {
  return Number(port || (protocol === "http:" ? 80 : 443));
}

/** Opens a TCP connection to a URL's host and port. Unless `isTrusted`, the address must be public. */
export async function connectTo(
  settings: NetworkSettings,
  url: URL,
  isTrusted: boolean,
): Promise<Socket> {
  const { hostname } = url;
  const literal = literalAddress(hostname);
  const signal = AbortSignal.timeout(settings.timeoutMs);
  const resolve = async (name: string): Promise<readonly string[]> => {
    const addresses = literal ? [literal] : await settings.resolve(name);
    if (!isTrusted) assertPublic(name, addresses);
    return addresses;
  };
  if (literal) await resolve(hostname);
  if (usesProxy(settings, url)) {
    // The operator's proxy does its own lookup, so a name that only it can resolve is allowed.
    await resolve(hostname).catch((error: unknown) => {
      if (MortiseError.is(error)) throw error;
    });
    return connectByProxy(new URL(settings.proxy), url, signal);
  }
  const socket = connect({
    host: literal ?? hostname,
    port: getPort(url),
    lookup: lookupWith(resolve),
    noDelay: true,
    allowHalfOpen: true,
  });
  await once(socket, "connect", { signal }).catch((error: unknown) => {
    socket.destroy();
    throw error;
  });
  return socket;
}

function usesProxy({ proxy, noProxy }: NetworkSettings, url: URL): boolean {
  if (proxy === "" || isLoopback(url.hostname)) return false;
  const names = [`.${url.hostname}`, `.${url.hostname}:${getPort(url)}`];
  const isSkipped = (entry: string): boolean =>
    entry === "*" || names.some((name) => name.endsWith(`.${entry.replace(/^\*?\./, "")}`));
  return !noProxy
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean)
    .some(isSkipped);
}

async function connectByProxy(proxy: URL, url: URL, signal: AbortSignal): Promise<Socket> {
  const target = `${url.hostname}:${getPort(url)}`;
  const login = Buffer.from(decodeURIComponent(`${proxy.username}:${proxy.password}`));
  const authorization = proxy.username && {
    "proxy-authorization": `Basic ${login.toString("base64")}`,
  };
  const request = (proxy.protocol === "https:" ? requestHttps : requestHttp)(proxy.origin, {
    method: "CONNECT",
    path: target,
    headers: { host: target, ...authorization },
    agent: false,
  }).end();
  const [{ statusCode }, socket, head] = (await once(request, "connect", { signal }).catch(
    (error: unknown) => {
      request.on("error", () => {}).destroy();
      throw error;
    },
  )) as [IncomingMessage, Socket, Buffer];
  if (statusCode === 200) {
    socket.unshift(head);
    return socket;
  }
  socket.destroy();
  throw new MortiseError("network_error", `The proxy answered ${statusCode} for ${target}.`);
}
