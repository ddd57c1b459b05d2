import { expect, it } from "vitest";
import { isToolErrorCode } from "./error.js";

it.each(["invalid_input", "auth_required", "unknown", "messaging.not_a_member"])(
  "lets a tool fail with %s",
  (code) => expect(isToolErrorCode(code)).toBe(true),
);

it.each(["binding_mismatch", "messaging.oops", "channel.parse", "constructor", "__proto__", ""])(
  "does not let a tool fail with %j",
  (code) => expect(isToolErrorCode(code)).toBe(false),
);
