import { templateToolId } from "@mortise/surfaces/internal/tools";
import type { MessagingOperation } from "@mortise/surfaces/messaging";
import type { SourceTool } from "../dialects/native/tool.js";
import type { KeyPath } from "../issues/key-path.js";
import { quote } from "../issues/wording.js";
import { dynamicSchemaFolder } from "../resolve/mcp.js";
import { MEMORY_TOOL_PREFIX } from "../resolve/tool.js";
import { attempt, attemptAll, each } from "../shape/unreadable.js";
import type { SourceContext } from "./context.js";
import { checkToolCredentials } from "./credentials.js";
import { checkCustomerValues, listVendors } from "./customer-values.js";
import { checkDestinations } from "./destinations.js";
import { checkHttp } from "./http/request.js";
import { noRepeats } from "./repeats.js";
import { checkToolBasics, checkToolPrefix, requireEffect } from "./tool-basics.js";
import { loadToolFiles } from "./tool-files.js";
import { checkToolSchemas } from "./tool-schemas.js";
import { checkViews } from "./view.js";

/** The operations that change something. A tool that binds one needs `external_write`. */
const WRITING_OPERATIONS: readonly MessagingOperation[] = [
  "send_message",
  "edit_message",
  "delete_message",
  "add_reaction",
  "remove_reaction",
  "open_dm",
];

export function checkTools(context: SourceContext): void {
  const { source, report } = context;
  const reserved = attempt(() => (source.mcp ? [templateToolId(source.id)] : []));
  const distinctId = noRepeats(report, "tool id", reserved);
  const distinctOperation = noRepeats(report, "operation");
  const isDynamic = (ref: string): boolean =>
    source.mcp !== undefined && ref.startsWith(dynamicSchemaFolder(source.id));

  each(source, "tools", [], (tool, path) => {
    checkToolBasics(tool, path, context);
    loadToolFiles(tool, path, context, isDynamic);
    checkToolSchemas(tool, path, context);
    checkToolCredentials(tool, path, context);
    checkDestinations(tool, path, context);
    each(tool, "network_targets", path, ({ host_pattern: host }, at) => {
      checkCustomerValues(host, [...at, "host_pattern"], () => listVendors(tool), context);
    });
    attemptAll(
      () => distinctId(tool.id, [...path, "id"]),
      () => {
        if (tool.id.startsWith(MEMORY_TOOL_PREFIX) && source.memory) return;
        checkToolPrefix(tool.id, source.id, [...path, "id"], report);
      },
      () => tool.standard_op && distinctOperation(tool.standard_op, [...path, "standard_op"]),
      () => checkStandardOperation(tool, path, context),
      () => tool.http && checkHttp(tool.http, tool, path, context),
    );
  });
  checkViews(context);
}

function checkStandardOperation(tool: SourceTool, path: KeyPath, context: SourceContext): void {
  const { source, report } = context;
  const operation = tool.standard_op;
  if (operation === undefined) return;
  attemptAll(
    () => {
      const id = `${source.id}.${operation}`;
      if (tool.id === id) return;
      const message = `A tool that binds "${operation}" is named after it. Write ${quote(id)}.`;
      report.error("standard_op_id", [...path, "id"], message);
    },
    () => {
      if (!WRITING_OPERATIONS.includes(operation)) return;
      requireEffect(tool.effects, "external_write", [...path, "effects"], report, quote(operation));
    },
  );
}
