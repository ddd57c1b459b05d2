import type { KeyPath } from "../../issues/key-path.js";
import type { Report } from "../../issues/report.js";
import type { Channel } from "../../schema/channel/channel.js";
import { attempt, attemptAll, each } from "../../shape/unreadable.js";
import { requireAdminField } from "../admin.js";
import type { SourceContext } from "../context.js";

type Ingress = NonNullable<Channel["ingress"]>;

const PATH = ["channel", "ingress"];

export function checkIngress(ingress: Ingress, context: SourceContext): void {
  attemptAll(
    () => checkRoute(ingress, context.report),
    () => checkVerification(ingress.verification, context),
    () => {
      const { handshake } = ingress;
      if (!handshake) return;
      const path = [...PATH, "handshake"];
      requireBothOrNeither(handshake, "token_param", "secret_handle", path, context.report);
      requireAdminField(handshake.secret_handle, "secret", [...path, "secret_handle"], context);
    },
  );
}

function checkRoute(ingress: Ingress, report: Report): void {
  const path = [...PATH, "route_suffix"];
  const isWebhook = ingress.verification.kind !== "authenticated_session";
  if (isWebhook && !("route_suffix" in ingress)) {
    const message = '"route_suffix" is missing. Add the last part of the webhook\'s URL.';
    report.error("missing_key", path, message);
  }
  if (!isWebhook && "route_suffix" in ingress) {
    report.error("conflicting_keys", path, "authenticated_session has no webhook. Remove this.");
  }
}

function checkVerification(verification: Ingress["verification"], context: SourceContext): void {
  const { report } = context;
  const path = [...PATH, "verification"];
  attempt(() => {
    if ("secret_handle" in verification) {
      requireAdminField(verification.secret_handle, "secret", [...path, "secret_handle"], context);
    } else if (verification.kind === "ed25519") {
      const at = [...path, "public_key_handle"];
      requireAdminField(verification.public_key_handle, "any", at, context);
    }
  });
  if (!("signed_payload" in verification)) return;
  requireBothOrNeither(verification, "timestamp_header", "max_age_seconds", path, report);
  each(verification, "signed_payload", path, (segment, at) => {
    if (Object.keys(segment).length === 1 && segment.body !== false) return;
    const message = 'Write exactly one of { literal = "…" }, { header = "…" } and { body = true }.';
    report.error("invalid_segment", at, message);
  });
}

function requireBothOrNeither(
  table: object,
  first: string,
  second: string,
  path: KeyPath,
  report: Report,
): void {
  const [present, absent] = first in table ? [first, second] : [second, first];
  if (!(present in table) || absent in table) return;
  const message = `"${absent}" is missing. Add it, or remove "${present}".`;
  report.error("missing_key", [...path, absent], message);
}
