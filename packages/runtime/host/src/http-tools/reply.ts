import { toolError, type ToolErrorCode } from "@mortise/adapters";
import type { HttpRequest } from "@mortise/manifest";
import { printable, type Json } from "@mortise/surfaces";
import { isTooDeep, MAX_NESTING, parseJson } from "../json/parse.js";
import { hasContent, valueAt } from "../json/pointer.js";

const MAX_QUOTED_LENGTH = 600;

/** The reply's content, if it has any. A failure throws, whether its status or its body says so. */
export async function readReply(
  { response: spec }: HttpRequest,
  reply: Response,
): Promise<Json | undefined> {
  const type = reply.headers.get("content-type") ?? "";
  const text = decode(await reply.arrayBuffer(), type);
  if (!reply.ok) throw failureOf(reply, text);
  const isText = !text.includes("\0");
  if (spec?.format === "text") {
    if (isText) return text;
    throw unexpected(type, "text");
  }
  if (text.trim() === "") return undefined;

  const expectsJson = spec !== undefined || /[/+]json\s*(;|$)/i.test(type);
  const content = expectsJson || /^$|json/i.test(type) ? parseJson(text) : undefined;
  if (content === undefined) {
    if (!expectsJson && isText) return text;
    throw unexpected(type, expectsJson ? "JSON" : "JSON or text");
  }
  if (isTooDeep(content)) {
    throw toolError("invalid_result", `The reply is nested over ${MAX_NESTING} deep.`);
  }
  const error = spec?.error === undefined ? undefined : valueAt(content, spec.error);
  if (hasContent(error)) {
    throw toolError("operation_failed", `The service reported: ${quote(JSON.stringify(error))}`);
  }
  return content;
}

function unexpected(type: string, expected: string): Error {
  return toolError("invalid_result", `The reply (${quote(type) || "untyped"}) is not ${expected}.`);
}

function decode(bytes: ArrayBuffer, type: string): string {
  const charset = /charset="?([\w-]+)/i.exec(type)?.[1];
  try {
    return new TextDecoder(charset).decode(bytes);
  } catch {
    return new TextDecoder().decode(bytes);
  }
}

function failureOf(reply: Response, text: string): Error {
  const wait = reply.headers.get("retry-after");
  const advice =
    wait === null ? "" : ` Retry after ${quote(wait)}${/^\d+$/.test(wait) ? " s" : ""}.`;
  const said = text.trim() === "" ? "" : ` It said: ${quote(text)}`;
  return toolError(codeOf(reply), `The service answered ${reply.status}.${advice}${said}`);
}

function codeOf({ status, headers }: Response): ToolErrorCode {
  const isThrottled = headers.has("retry-after") || headers.get("x-ratelimit-remaining") === "0";
  if (status === 429 || (status === 403 && isThrottled)) return "rate_limited";
  if (status === 401) return "auth_required";
  if (status === 400 || status === 422) return "invalid_input";
  return status >= 500 ? "backend" : "operation_failed";
}

function quote(text: string): string {
  const start = printable(text.trim().slice(0, MAX_QUOTED_LENGTH));
  return text.trim().length > MAX_QUOTED_LENGTH ? `${start}…` : start;
}
