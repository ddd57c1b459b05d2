import * as z from "zod";
import { handle } from "@mortise/surfaces";
import { count, json, text, token } from "../scalars.js";
import { verification } from "./verification.js";

const call = z.strictObject({
  method: z.enum(["post", "get"]).default("post"),
  path: text,
  body: json.optional(),
  body_credentials: z.array(handle).default([]),
});

const handshake = z.strictObject({
  challenge_param: text.describe("The query parameter to echo."),
  token_param: text.optional().describe("A query parameter that must equal the secret."),
  secret_handle: handle.optional(),
});

export const ingress = z.strictObject({
  route_suffix: token.optional().describe("The last part of /webhooks/extensions/<id>/<suffix>."),
  method: z.literal("post").default("post"),
  body_limit_bytes: count.default(1_048_576),
  verification,
  handshake: handshake.optional().describe("A vendor's GET challenge, which the host answers."),
  registration: call.optional(),
  deregistration: call.optional(),
  activation_calls: z.array(call).max(8).default([]),
  deactivation_calls: z.array(call).max(8).default([]),
});
