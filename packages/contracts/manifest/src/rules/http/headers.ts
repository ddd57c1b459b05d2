import { isJsonObject } from "@mortise/surfaces";
import { quote } from "../../issues/wording.js";
import { attempt } from "../../shape/unreadable.js";
import { noRepeats } from "../repeats.js";
import type { HttpScope } from "./scope.js";

/** Headers that frame a request or sign it in. No secondary secret may go in one either. */
export const HOST_OWNED_HEADERS: readonly string[] = [
  "authorization",
  "proxy-authorization",
  "host",
  "connection",
  "upgrade",
  "te",
  "trailer",
  "transfer-encoding",
  "content-length",
];

const NOT_IN_TEMPLATES = new Set([
  ...HOST_OWNED_HEADERS,
  "cookie",
  "expect",
  "keep-alive",
  "x-http-method",
  "x-http-method-override",
  "x-method-override",
]);

export function checkHeaders({ http: { headers = {} }, tool, path, report }: HttpScope): void {
  const credentialHeaders = new Set(
    attempt(() =>
      tool.credentials.flatMap(({ injection }) =>
        injection.type === "header" ? [injection.name.toLowerCase()] : [],
      ),
    ),
  );
  const distinct = noRepeats(report, "header");
  for (const key of Object.keys(headers)) {
    const name = key.toLowerCase();
    const at = [...path, "headers", key];
    distinct(name, at);
    if (NOT_IN_TEMPLATES.has(name) || credentialHeaders.has(name)) {
      const message = `The host owns ${quote(key)}. Remove it; a secret goes in "credentials".`;
      report.error("reserved_header", at, message);
    }
    const value = attempt(() => headers[key]);
    if (typeof value === "object" && !(isJsonObject(value) && "$input" in value)) {
      report.error("wrong_type", at, 'Write text, a number or { "$input" = "name" } here.');
    } else if (typeof value === "string" && /[^\t -~]/.test(value)) {
      report.error("invalid_value", at, "Use only printable ASCII in a header's value.");
    }
  }
}
