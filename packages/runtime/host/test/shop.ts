import { vi } from "vitest";
import type { ToolAdapter } from "@mortise/adapters";
import type { HostOptions } from "../src/index.js";
import { coded, startHarbour, withCode } from "./extensions.js";

const OPEN = 'input_schema = { type = "object" }';
const SHOP = coded("shop", {
  echo: OPEN,
  stock:
    'input.shelf = { type = "integer", maximum = 9, default = 1 }\ninput.item = { type = "string" }',
  order: `${OPEN}\neffects = ["external_write"]\ndefault_permission = "ask"`,
  restock: 'effects = ["external_write"]',
  pay: 'effects = ["financial"]',
  whoami: 'standard_op = "whoami"',
});

/** A host with two bundles, whose tools echo their input until a test says otherwise. */
export async function startShop(options: Partial<HostOptions> & { home?: string } = {}) {
  const invoke = vi.fn<ToolAdapter["invoke"]>(async ({ input }) => ({ output: input }));
  const extensions = [withCode(SHOP, invoke), withCode(coded("kiosk", { echo: "" }), invoke)];
  return { ...(await startHarbour({ extensions, ...options })), invoke };
}
