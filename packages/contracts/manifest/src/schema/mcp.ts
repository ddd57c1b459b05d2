import * as z from "zod";
import { handle } from "@mortise/surfaces";
import { permission } from "./gates.js";
import { count } from "./scalars.js";
import { effects } from "./tool.js";

/** The connection's credentials and gates are on its template tool, and its address in `runtime`. */
export const mcp = z.strictObject({
  server: z.string().optional().describe("The URL of a hosted MCP server."),
  namespace: z.string().describe("The same as the extension's id."),
  max_tools: count.min(1).max(0xffff_ffff).describe("The most tools that the server may list."),
  default_permission: permission.default("ask"),
  effects,
  credential_handles: z.array(handle),
});
