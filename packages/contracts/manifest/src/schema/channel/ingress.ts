import * as z from "zod";
import { reach } from "@mortise/powers";
import { handle } from "@mortise/surfaces";
import { ingressPower } from "../../powers/channel.js";
import { count, json, text, token } from "../scalars.js";
import { verification } from "./verification.js";

const call = z.strictObject({
  method: z.enum(["post", "get"]).default("post").meta(reach("same")),
  path: text.meta(reach("same")),
  body: json.optional().meta(reach("same")),
  body_credentials: z.array(handle).default([]).meta(reach("subset")),
});

const handshake = z.strictObject({
  challenge_param: text.describe("The query parameter to echo.").meta(reach("same")),
  token_param: text
    .optional()
    .describe("A query parameter that must equal the secret.")
    .meta(reach("same")),
  secret_handle: handle.optional().meta(reach("same")),
});

export const ingress = z
  .strictObject({
    route_suffix: token
      .optional()
      .describe("The last part of /webhooks/extensions/<id>/<suffix>.")
      .meta(reach("same")),
    method: z.literal("post").default("post").meta(reach("same")),
    body_limit_bytes: count.default(1_048_576).meta(reach("atMost")),
    verification: verification.meta(reach("restriction", { off: { kind: "none" } })),
    handshake: handshake
      .optional()
      .describe("A vendor's GET challenge, which the host answers.")
      .meta(reach("grant")),
    registration: call.optional().meta(reach("grant")),
    deregistration: call.optional().meta(reach("grant")),
    activation_calls: z.array(call).max(8).default([]).meta(reach("subset")),
    deactivation_calls: z.array(call).max(8).default([]).meta(reach("subset")),
  })
  .meta(ingressPower);
