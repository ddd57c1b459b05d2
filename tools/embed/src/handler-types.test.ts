import { expect, it } from "vitest";
import { bundleFolder, manifestWith, QUIET_SUCCESS } from "../test/bundle-folder.js";

const manifest = manifestWith(`
[[tools]]
id = "acme-desk.close"
description = "Closes a ticket."
input.ticket = { type = "integer" }
input.reason = { type = "string", enum = ["done", "spam"], default = "done" }
input.note = { type = "string", optional = true }
output_schema = { type = "object", properties.closed.type = "integer", required = ["closed"] }

[[tools]]
id = "acme-desk.whoami"
description = ""
standard_op = "whoami"

[[tools]]
id = "acme-desk.status"
description = "Needs no code."
effects = ["network"]
http = { method = "GET", url = "https://api.acme.example/status" }
`);

const close = (body: string) => `"acme-desk.close": async (input, { user }) => (${body}),`;
const CLOSE = close("{ closed: input.ticket, why: input.reason.trim(), user, note: input.note }");
const WHOAMI = `"acme-desk.whoami": () => ({ user_ref: "U1" }),`;

/** For each set of handlers, what the compiler must say of it. */
const cases: Record<string, [handlers: string, complaint: RegExp]> = {
  right: [CLOSE + WHOAMI, /^$/],
  missing: [CLOSE, /"acme-desk.whoami".* is missing/],
  extra: [`${CLOSE}${WHOAMI} "acme-desk.open": () => null,`, /"acme-desk.open".* does not exist/],
  "for-http": [`${CLOSE}${WHOAMI} "acme-desk.status": () => null,`, /status".* does not exist/],
  "misspelt-input": [close("{ closed: input.tikcet, user }") + WHOAMI, /'tikcet' does not exist/],
  "unchecked-optional": [
    close("{ closed: input.note.length, user }") + WHOAMI,
    /possibly 'undefined'/,
  ],
  "wrong-output": [
    close("{ closed: user }") + WHOAMI,
    /'string' is not assignable to type 'number'/,
  ],
  "wrong-standard-output": [
    `${CLOSE} "acme-desk.whoami": () => ({}),`,
    /'{}' is not assignable.*user_ref: string/,
  ],
};

it("compiles the right handlers, and none that is missing, extra or mistyped", () => {
  const sources = Object.entries(cases).map(([name, [handlers]]) => [
    `src/${name}.ts`,
    `import { defineTools } from "@mortise/adapters";
     import type { AcmeDeskTools } from "./generated.js";
     export const tools = defineTools<AcmeDeskTools>({ ${handlers} });`,
  ]);
  const bundle = bundleFolder({ "manifest.toml": manifest, ...Object.fromEntries(sources) });
  expect(bundle.embed()).toEqual(QUIET_SUCCESS);

  const errors = bundle.compile().output.split(/^(?=\S)/m);
  const about = (name: string) =>
    errors.filter((each) => each.startsWith(`src/${name}.ts`)).join("");
  expect(about("generated")).toBe("");
  for (const [name, [, complaint]] of Object.entries(cases)) {
    expect.soft(about(name), name).toMatch(complaint);
  }
});
