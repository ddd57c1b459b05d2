import * as z from "zod";
import { handle } from "@mortise/surfaces";
import { count, headerName } from "../scalars.js";

const segment = z.strictObject({
  literal: z.string().optional(),
  header: headerName.optional(),
  body: z.boolean().optional(),
});

const signature = {
  signature_header: headerName,
  signature_prefix: z.string().optional(),
  signature_encoding: z.enum(["hex", "base64"]).default("hex"),
  signed_payload: z
    .array(segment)
    .min(1)
    .describe("What is signed, in order. Each part is one of literal, header and body."),
  timestamp_header: headerName.optional().describe("Holds Unix seconds."),
  max_age_seconds: count.max(0xffff_ffff).optional().describe("The drift allowed, either way."),
};

export const verification = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("hmac_sha256"), secret_handle: handle, ...signature }),
  z.strictObject({ kind: z.literal("ed25519"), public_key_handle: handle, ...signature }),
  z.strictObject({
    kind: z.literal("shared_secret_header"),
    secret_handle: handle,
    header: headerName,
  }),
  z.strictObject({ kind: z.literal("authenticated_session") }),
  z.strictObject({ kind: z.literal("none") }),
]);
