export { createGateway, type Gateway, type HttpOptions } from "./gateway/http/gateway.js";
export type { GatewayOptions } from "./gateway/endpoint.js";
export { serveStdio, type StdioOptions } from "./gateway/stdio.js";
