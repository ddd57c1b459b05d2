import type { Host } from "../host.js";
import { assertShapes, callback, having, optional, text } from "./shape.js";
import { SIGNATURES, type Part, type Signature } from "./signatures.js";

const request = having(
  "a web Request. On node:http, Express or Fastify, mount nodeHandler(host) from @mortise/host/node",
  "bodyUsed",
  "headers",
);

/** The host as its caller gets it: a method refuses arguments that its types would not allow. */
export function withCheckedArguments(host: Host): Host {
  const part = <P extends Part>(name: P): Host[P] => {
    const signatures: Readonly<Record<string, Signature>> = SIGNATURES[name];
    const methods = Object.entries(signatures).map(([method, signature]) => [
      method,
      checked(`${name}.${method}`, signature, Reflect.get(host[name], method) as Method),
    ]);
    return Object.fromEntries(methods) as Host[P];
  };
  return {
    ...host,
    extensions: part("extensions"),
    accounts: part("accounts"),
    tools: part("tools"),
    views: part("views"),
    approvals: part("approvals"),
    channels: part("channels"),
    outbox: part("outbox"),
    tokens: part("tokens"),
    admins: part("admins"),
    audit: part("audit"),
    fetch: checked("fetch", { request }, host.fetch),
    rotateKey: checked("rotateKey", { key: optional(text) }, (key) => host.rotateKey(key)),
    onChange(listener) {
      assertShapes("host.onChange", { listener: callback }, [listener]);
      return host.onChange(listener);
    },
  };
}

type Method<All extends unknown[] = unknown[], T = unknown> = (...all: All) => Promise<T>;

function checked<All extends unknown[], T>(
  name: string,
  signature: Signature,
  method: Method<All, T>,
): Method<All, T> {
  const caller = `host.${name}`;
  return async (...all) => {
    assertShapes(caller, signature, all);
    return method(...all);
  };
}
