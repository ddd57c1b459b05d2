import * as z from "zod";
import { reach } from "@mortise/powers";
import { handle } from "@mortise/surfaces";
import { count, headerName } from "../scalars.js";

const segment = z.strictObject({
  literal: z.string().optional().meta(reach("same")),
  header: headerName.optional().meta(reach("caseless")),
  body: z.boolean().optional().meta(reach("same")),
});

const signature = {
  signature_header: headerName.meta(reach("caseless")),
  signature_prefix: z.string().optional().meta(reach("same")),
  signature_encoding: z.enum(["hex", "base64"]).default("hex").meta(reach("same")),
  signed_payload: z
    .array(segment)
    .min(1)
    .describe("What is signed, in order. Each part is one of literal, header and body."),
  timestamp_header: headerName.optional().describe("Holds Unix seconds.").meta(reach("caseless")),
  max_age_seconds: count
    .max(0xffff_ffff)
    .optional()
    .describe("The drift allowed, either way.")
    .meta(reach("atMost")),
};

export const verification = z.discriminatedUnion("kind", [
  z.strictObject({
    kind: z.literal("hmac_sha256").meta(reach("same")),
    secret_handle: handle.meta(reach("same")),
    ...signature,
  }),
  z.strictObject({
    kind: z.literal("ed25519").meta(reach("same")),
    public_key_handle: handle.meta(reach("same")),
    ...signature,
  }),
  z.strictObject({
    kind: z.literal("shared_secret_header").meta(reach("same")),
    secret_handle: handle.meta(reach("same")),
    header: headerName.meta(reach("caseless")),
  }),
  z.strictObject({ kind: z.literal("authenticated_session").meta(reach("same")) }),
  z.strictObject({ kind: z.literal("none").meta(reach("same")) }),
]);
