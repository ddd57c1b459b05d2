import * as z from "zod";
import { handle } from "@mortise/surfaces";
import { host } from "../address.js";
import { injection } from "../injection.js";
import { count, headerName } from "../scalars.js";

const MAX_BODY_BYTES = 10_485_760;

export const channelEgress = z.strictObject({
  scheme: z.enum(["https", "http"]).default("https"),
  host,
  methods: z.array(z.enum(["get", "post", "put", "patch", "delete", "head"])),
  paths: z.array(z.string()).default([]).describe("Exact paths. With no prefixes either, any."),
  path_prefixes: z.array(z.string()).default([]).describe('Each ends with "/".'),
  credential_handle: handle.optional().describe("The admin secret to attach."),
  injection: injection.optional(),
  body_credentials: z
    .array(z.strictObject({ handle, pointer: z.string() }))
    .default([])
    .describe("Secrets that a request may have placed in its JSON body."),
  header_credentials: z
    .array(z.strictObject({ handle, name: headerName }))
    .default([])
    .describe("Further secret headers."),
  request_body_limit_bytes: count.max(MAX_BODY_BYTES).optional(),
  response_body_limit_bytes: count.min(1).max(MAX_BODY_BYTES).default(262_144),
});

/** Requests that a channel may make to its vendor. */
export type ChannelEgress = z.infer<typeof channelEgress>;
