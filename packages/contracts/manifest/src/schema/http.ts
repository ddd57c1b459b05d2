import * as z from "zod";
import { httpsUrl } from "./address.js";
import { count, headerName, json, pointer, text } from "./scalars.js";

const fieldPath = z
  .string()
  .regex(/^[^.]+(\.[^.]+)*$/, 'Write field names joined by dots, such as "user.login".');

const response = z.strictObject({
  format: z.enum(["json", "text"]).optional().describe("Defaults to what the reply says it is."),
  error: pointer
    .optional()
    .describe("A successful reply is a failure if it has a non-empty value here."),
  select: pointer.optional().describe("The part of the reply to return."),
  drop_if: fieldPath.optional().describe("Leaves out the items of a list that have this field."),
  keep: z
    .array(fieldPath)
    .min(1)
    .optional()
    .describe("The fields to return. A path passes through lists."),
});

const pagingBase = {
  input: text.describe("The input that picks the page."),
  more: pointer.optional().describe("A boolean in the reply that says whether more follows."),
  max_pages: count.min(1).max(10).default(1).describe("How many pages one call joins."),
};

// A next page is only ever a new value for one input, so paging cannot leave the tool's own URL.
const paging = z.discriminatedUnion("style", [
  z.strictObject({
    style: z.literal("link"),
    ...pagingBase,
    next: pointer.optional().describe("The next page's URL. Defaults to the Link header's."),
    param: text.optional().describe("The URL's parameter to read. Defaults to the input's name."),
  }),
  z.strictObject({
    style: z.literal("cursor"),
    ...pagingBase,
    next: pointer.describe('The next cursor. In a list, "-" is the last item.'),
  }),
  z.strictObject({ style: z.literal("page"), ...pagingBase }),
  z.strictObject({ style: z.literal("offset"), ...pagingBase }),
]);

export const httpRequest = z.strictObject({
  method: z.enum(["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"]),
  url: httpsUrl.describe("{name} takes an input, percent-encoded; {+name} keeps its slashes."),
  read_only: z.boolean().default(false).describe("Says that this POST changes nothing."),
  query: z.record(text, json).optional().describe('Constants and { "$input" = "name" } nodes.'),
  headers: z.record(headerName, json).optional().describe("Like query."),
  body: json.optional().describe("Like query, to any depth."),
  body_format: z.enum(["json", "form"]).default("json"),
  response: response.optional(),
  paging: paging.optional(),
});

/** The request that is a no-code tool. */
export type HttpRequest = z.infer<typeof httpRequest>;
