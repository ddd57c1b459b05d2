import * as z from "zod";
import { grantsNothing, power, reach, type Meaning, type SummaryLine } from "@mortise/powers";
import { EFFECTS, isWritingEffect, toolId } from "@mortise/surfaces";
import { MESSAGING_OPERATIONS } from "@mortise/surfaces/messaging";
import {
  extractHost,
  formatOrigin,
  describeOrigin,
  target,
  type NetworkTarget,
} from "./address.js";
import { credential } from "./credential.js";
import { destinations } from "./destinations.js";
import { readToolContext } from "./enclosing.js";
import { gates, permission, permissionReach } from "./gates.js";
import { httpRequest } from "./http.js";
import { resourceProfile } from "./resource-profile.js";
import { count, jsonObject, ref } from "./scalars.js";
import { ANY_REQUEST, describeApproval, describeEffects, WITHOUT_ASKING } from "./tool-wording.js";
import { view } from "./view.js";

export const effects = z.array(z.enum(EFFECTS));

const toolPower: Meaning = power((tool: ResolvedTool, enclosing) => {
  const { id, subject, shortName: item } = readToolContext([...enclosing, tool]);
  const key = `tool:${tool.id}`;
  if (id === undefined) {
    const sentence = "asks its MCP server which tools it has, and calls them";
    return { key, sentence, subject, summary: [] };
  }

  const { http } = tool;
  const group = tool.effects.some(isWritingEffect) ? "changes" : "reads";
  const approval = describeApproval(tool);
  const text = `${describeEffects(tool.effects)}, ${approval}`;
  const summary: SummaryLine[] = [{ group, text, item, caution: approval === WITHOUT_ASKING }];
  if (http) {
    const host = extractHost(http.url);
    summary.push({
      group: "connects",
      text: "its tools send their declared requests to",
      item: host,
    });
  }
  const request = http ? `: ${http.method} ${http.url}` : "";
  return { key, sentence: `${id} ${text}${request}`, subject, tool: id, group, summary };
});

const targetPower: Meaning = power(
  ({ host_pattern: host, scheme, port }: NetworkTarget, enclosing) => {
    const { tool, id, subject } = readToolContext(enclosing);
    const item = describeOrigin(host, scheme, port);
    const verb = tool.http ? "follows redirects to" : "can send any request to";
    const text = tool.http ? verb : ANY_REQUEST;
    return {
      key: `host:${tool.id}:${formatOrigin(host, scheme, port)}`,
      sentence: `${subject} ${verb} ${item}`,
      tool: id,
      family: `host:${tool.id}`,
      group: "connects",
      summary: [{ group: "connects", text, item, caution: host === "*" }],
    };
  },
  { order: "origin" },
);

/** The shape of one `[[tools]]`, with its defaults and files filled in. */
export const tool = z
  .strictObject({
    id: toolId.describe("The name that callers use: `<extension id>.<name>`.").meta(reach("same")),
    description: z
      .string()
      .describe(
        "Tells the model what the tool does and when to use it. May be empty with `standard_op`.",
      )
      .meta(reach("notice", { label: "its description" })),
    effects: effects
      .default([])
      .describe(
        "What a call may do. `http` and `network_targets` need `network`, and `credentials` needs `use_secret`.",
      )
      .meta(reach("effects")),
    default_permission: permission
      .describe("What happens until a user chooses otherwise.")
      .meta(permissionReach),
    visibility: z
      .enum(["model", "host_internal", "api"])
      .default("model")
      .describe("Only a `model` tool is listed, or can be called.")
      .meta(
        reach("rank", { label: "its visibility", ranks: [["host_internal"], ["api"], ["model"]] }),
      ),
    personal: z
      .boolean()
      .optional()
      .describe(
        "Whether its result can hold the user's own data, in which case it asks before running in a group. By default the host decides. A tool that uses an account is always personal.",
      )
      .meta(reach("same")),
    destinations,
    origin_gate_matrix: gates,
    standard_op: z
      .enum(MESSAGING_OPERATIONS)
      .optional()
      .describe(
        "A standard messaging operation, which brings both schemas. The tool's id ends with its name, and one that writes needs `external_write`.",
      )
      .meta(reach("same")),
    // Plain strings here, because resolving a standard operation fills in "standard:" refs.
    input_schema_ref: z
      .string()
      .optional()
      .describe("A file that holds `input_schema`.")
      .meta(reach("same", { unless: "input_schema" })),
    output_schema_ref: z
      .string()
      .optional()
      .describe("A file that holds `output_schema`.")
      .meta(reach("notice", { unless: "output_schema" })),
    prompt_doc_ref: ref
      .optional()
      .describe("A file of guidance for the model.")
      .meta(reach("notice", { unless: "prompt_doc" })),
    // `parsePackage` fills in the next three fields from the files that the refs name.
    input_schema: jsonObject
      .optional()
      .describe("A JSON Schema for the arguments, instead of `input`.")
      .meta(reach("schema", { label: "input" })),
    output_schema: jsonObject
      .optional()
      .describe("A JSON Schema for the result.")
      .meta(reach("notice", { label: "its output schema" })),
    prompt_doc: z
      .string()
      .optional()
      .meta(reach("notice", { label: "its guidance for the model" })),
    http: httpRequest
      .optional()
      .describe("The HTTP request that implements this tool, so that it needs no code."),
    network_targets: z
      .array(target.meta(targetPower))
      .default([])
      .describe(
        "Hosts that code may call, or that an `http` tool may be redirected to, besides its URL and its credentials' audiences.",
      ),
    max_egress_bytes: count
      .optional()
      .describe("The most bytes that one call may send.")
      .meta(reach("atMost")),
    credentials: z.array(credential).default([]),
    view: view.optional().describe("A page that shows the result."),
    resource_profile: resourceProfile.optional().describe("IronClaw's budget. Has no effect."),
    // This list grants nothing, because the host chooses a tool's ports from its effects.
    required_host_ports: z
      .array(
        z.enum([
          "host.runtime.http_egress",
          "host.storage.sql_transaction.first_party",
          "host.events.audit",
        ]),
      )
      .default([])
      .meta(grantsNothing),
  })
  .meta(toolPower);

/** A tool as the host reads it, whichever dialect declared it. */
export type ResolvedTool = z.infer<typeof tool>;
