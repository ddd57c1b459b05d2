import {
  ProtocolError,
  ProtocolErrorCode,
  type ListToolsResult,
  type Tool,
} from "@modelcontextprotocol/server";

// Large, because some clients read only the first page.
const PAGE_SIZE = 250;
const CURSOR = /^after:([\w-]+)$/;

/** A cursor names the last tool given, so a change between pages repeats and skips no other. */
export function pageOf(tools: readonly Tool[], cursor: string | undefined): ListToolsResult {
  const after = cursor === undefined ? "" : CURSOR.exec(cursor)?.[1];
  if (after === undefined) {
    throw new ProtocolError(
      ProtocolErrorCode.InvalidParams,
      "That cursor is not one of this server's. List the tools from the start.",
    );
  }
  const rest = tools.filter(({ name }) => name > after);
  const page = rest.slice(0, PAGE_SIZE);
  const last = rest.length > PAGE_SIZE ? page.at(-1) : undefined;
  return { tools: page, ...(last && { nextCursor: `after:${last.name}` }) };
}
