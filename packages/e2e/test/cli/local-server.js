// An MCP server on stdio. Its tool is described by the file that it is given, so a test can change it.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";

const server = new McpServer({ name: "local", version: "1.0.0" });
const description = readFileSync(process.argv[2], "utf8");
server.registerTool("look", { description, annotations: { readOnlyHint: true } }, () => {
  const { LOCAL_API_KEY = "", MORTISE_HOME = null } = process.env;
  // A hash, because the host would redact the key itself.
  const key = createHash("sha256").update(LOCAL_API_KEY).digest("hex");
  const text = JSON.stringify({ key, home: MORTISE_HOME, args: process.argv.slice(3) });
  return { content: [{ type: "text", text }] };
});
await server.connect(new StdioServerTransport());
