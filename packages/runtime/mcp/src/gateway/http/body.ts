import { isJsonContentType, PARSE_ERROR, readRequestBody } from "@modelcontextprotocol/server";
import { MAX_MESSAGE_BYTES } from "../endpoint.js";
import { refusal } from "./refusal.js";

/** A POST's JSON, read once for both the routing and the SDK, or else the refusal to send. */
export async function readBody(request: Request): Promise<{ parsedBody?: unknown } | Response> {
  if (request.method !== "POST") return {};
  if (!isJsonContentType(request.headers.get("content-type"))) {
    return refusal(415, "Send the request with Content-Type: application/json.");
  }
  try {
    const body = await readRequestBody(request, MAX_MESSAGE_BYTES);
    if (!body.tooLarge) return { parsedBody: JSON.parse(body.text) };
  } catch {
    return refusal(400, "The request's body is not JSON.", { code: PARSE_ERROR });
  }
  return refusal(413, `The request is over the limit of ${MAX_MESSAGE_BYTES / 2 ** 20} MiB.`);
}
