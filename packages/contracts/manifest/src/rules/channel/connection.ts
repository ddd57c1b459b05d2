import type { SourceChannel } from "../../dialects/native/channel.js";
import { attempt, attemptAll, each } from "../../shape/unreadable.js";
import { requireAdminField } from "../admin.js";
import type { SourceContext } from "../context.js";
import { noRepeats } from "../repeats.js";

type Connection = NonNullable<SourceChannel["connection"]>;

const PATH = ["channel", "connection"];

export function checkConnection(connection: Connection, context: SourceContext): void {
  const { report } = context;
  each(connection, "inbound_code_prefixes", PATH, noRepeats(report, "prefix"));
  const onlyWithCodes = (key: string): void => {
    if (connection.strategy === "web_generated_code") return;
    const message = `"${key}" is only for strategy = "web_generated_code". Remove it.`;
    report.error("conflicting_keys", [...PATH, key], message);
  };
  attemptAll(
    () => checkSuccessMessage(connection, context),
    () => checkDeepLink(connection, context),
    () => "deep_link_template" in connection && onlyWithCodes("deep_link_template"),
    () => connection.inbound_code_prefixes.length > 0 && onlyWithCodes("inbound_code_prefixes"),
  );
}

function checkSuccessMessage(connection: Connection, { report }: SourceContext): void {
  const [key, alias] = ["connection_success_message", "activation_success_message"];
  if (key in connection && alias in connection) {
    report.error(
      "conflicting_keys",
      [...PATH, alias],
      `This is another name for "${key}". Keep one.`,
    );
  }
  if (!(key in connection) && !(alias in connection)) {
    report.error("missing_key", [...PATH, key], `"${key}" is missing. Add it: text in quotes.`);
  }
}

function checkDeepLink({ deep_link_template: link }: Connection, context: SourceContext): void {
  if (link === undefined) return;
  const path = [...PATH, "deep_link_template"];
  if (!link.includes("{code}")) {
    context.report.error("invalid_template", path, "Put {code} where the pairing code goes.");
  }
  for (const [, name] of link.matchAll(/\{([^{}]*)\}/g)) {
    if (name !== "code") attempt(() => requireAdminField(name, "public", path, context));
  }
}
