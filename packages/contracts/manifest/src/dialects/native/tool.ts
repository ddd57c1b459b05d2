import * as z from "zod";
import { gates } from "../../schema/gates.js";
import { httpRequest } from "../../schema/http.js";
import { json, ref } from "../../schema/scalars.js";
import { tool } from "../../schema/tool.js";
import { nativeCredential } from "./credential.js";

const notStandard = z.refine<string>((path) => !path.startsWith("standard:"), {
  error: 'Only the host writes "standard:" refs. Bind the operation with standard_op.',
  params: { code: "reserved_ref" },
});

const schemaRef = z.string().check(notStandard, ...(ref.def.checks ?? []));

const inputProperty = z
  .object({ optional: z.boolean().optional().describe("The caller may leave this input out.") })
  .catchall(json);

export const nativeTool = tool.omit({ prompt_doc: true, required_host_ports: true }).extend({
  origin_gate_matrix: gates.optional().describe("The policy for each origin that a call can have."),
  input: z
    .record(z.string(), inputProperty)
    .optional()
    .describe("A JSON Schema for each argument. It is required unless optional or defaulted."),
  input_schema_ref: schemaRef.optional().describe("A JSON Schema file for the arguments."),
  output_schema_ref: schemaRef.optional().describe("A JSON Schema file for the result."),
  credentials: z.array(nativeCredential).default([]).describe("Secrets that the host adds."),
});

export type SourceTool = z.output<typeof nativeTool>;

export const toolDefaults = nativeTool
  .omit({ id: true, standard_op: true })
  .extend({ http: httpRequest.partial().describe("The request that is a no-code tool.") })
  .partial();
