/** Posts one JSON-RPC request, as a client that follows no SDK's rules might. */
export function post(url: string, headers: Record<string, string>, message: object) {
  return fetch(url, {
    method: "POST",
    headers: {
      accept: "application/json, text/event-stream",
      "content-type": "application/json",
      ...headers,
    },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, ...message }),
  });
}

/** Makes single rounds of a call in the newer generation, as a client that has forms. */
export function rawCaller(url: string, secret: string) {
  const _meta = {
    "io.modelcontextprotocol/protocolVersion": "2026-07-28",
    "io.modelcontextprotocol/clientInfo": { name: "test", version: "1.0.0" },
    "io.modelcontextprotocol/clientCapabilities": { elicitation: {} },
  };
  return async (params: { name: string } & Record<string, unknown>, more = {}) => {
    const headers = {
      authorization: `Bearer ${secret}`,
      "mcp-protocol-version": "2026-07-28",
      "mcp-method": "tools/call",
      "mcp-name": params.name,
      ...more,
    };
    const message = { method: "tools/call", params: { ...params, _meta } };
    return JSON.parse(await (await post(url, headers, message)).text());
  };
}
