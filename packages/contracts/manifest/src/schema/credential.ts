import * as z from "zod";
import { power, reach, type Meaning, type SummaryLine } from "@mortise/powers";
import { handle, vendorId } from "@mortise/surfaces";
import { hostPattern, describeOrigin, port } from "./address.js";
import { readToolContext } from "./enclosing.js";
import { injection, mightLeak, describePlacement } from "./injection.js";
import { environmentName } from "./scalars.js";
import { ANY_REQUEST } from "./tool-wording.js";

const scope = z
  .string()
  .regex(/^\S(.*\S)?$/s, "A scope may not be empty, or start or end with a space.");

const credentialPower: Meaning = power((credential: Credential, enclosing) => {
  const { manifest, tool, id, subject } = readToolContext(enclosing);
  const { handle: name, vendor, audience, injection: placement, required } = credential;
  const place = audience && describeOrigin(audience.host, audience.scheme, audience.port);
  const whose = vendor ? `your ${vendor} account` : "the operator's, shared by all users";
  const secret = `${name} (${whose})`;
  const text =
    place && placement.type === "env"
      ? `sends ${secret} only to ${place}, and gives its local server a placeholder ${describePlacement(placement)}`
      : `sends ${secret} to ${place ?? "its local server"} ${describePlacement(placement)}`;

  const summary: SummaryLine[] = [{ group: "secrets", text, caution: mightLeak(placement) }];
  // A tool that has its own code may send any request to the audience of one of its credentials.
  if (place && !tool.http && !manifest.mcp && tool.effects.includes("network")) {
    summary.push({ group: "connects", text: ANY_REQUEST, item: place });
  }
  // If this credential were removed, the model could fill its placeholder in the URL instead.
  const isCondition = required || placement.type === "path_placeholder";
  return {
    key: `secret:${tool.id}:${name}`,
    sentence: `${subject} ${text}`,
    subject: `the secret ${name} of ${subject}`,
    tool: id,
    restrains: isCondition ? `tool:${tool.id}` : undefined,
    group: "secrets",
    summary,
  };
});

/** The shape of one `[[tools.credentials]]`. */
export const credential = z
  .strictObject({
    handle: handle
      .describe("The secret's name. With an `api_key` recipe, one of its secret fields.")
      .meta(reach("same")),
    // Without it the operator stores the secret, and no user has an account.
    vendor: vendorId
      .optional()
      .describe(
        "A key of `[auth]`. Without it, `handle` is a secret admin value that all users share.",
      )
      .meta(reach("same")),
    scopes: z
      .array(scope)
      .default([])
      .describe("The OAuth scopes that this tool needs.")
      .meta(reach("subset")),
    // Only v2 can put a wildcard here, and only a local MCP server's credential may lack an audience.
    audience: z
      .strictObject({
        scheme: z.literal("https").describe("Only `https` is allowed.").meta(reach("origin")),
        host: hostPattern.describe("A host name, without wildcards.").meta(reach("origin")),
        port: port.optional().describe("Defaults to 443.").meta(reach("origin")),
      })
      .optional()
      .describe(
        "The only destination that gets the secret. For an `http` tool, its URL's host and port.",
      )
      .meta(reach("origin", { label: "its destination" })),
    injection: injection.meta(reach("same", { label: "its placement" })),
    required: z
      .boolean()
      .default(true)
      .describe("`false` lets a call run without the secret.")
      .meta(reach("restriction")),
    placeholder_env: environmentName.optional().describe("Has no effect.").meta(reach("same")),
  })
  .meta(credentialPower);

/** A secret that the host adds to a tool's requests. */
export type Credential = z.infer<typeof credential>;
