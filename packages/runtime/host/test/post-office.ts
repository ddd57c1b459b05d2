import { vi } from "vitest";
import type { ToolAdapter } from "@mortise/adapters";
import type { CallRequest, HostOptions } from "../src/index.js";
import { coded, outcomeOf, withCode } from "./extensions.js";
import { startHost } from "./host.js";

const READS = 'effects = ["network"]\nnetwork_targets = [{ host_pattern = "api.post.example" }]';
const WRITES = READS.replace('"network"', '"network", "external_write"');
const OPEN = 'input_schema = { type = "object" }';

/** Tools of each kind that the rules and the guard tell apart. All are allowed by default. */
const POST = coded("post", {
  read: `${READS}\n${OPEN}`,
  send: `${WRITES}\n${OPEN}\ndestinations = ["{to}", "{cc}"]`,
  file: `${WRITES}
destinations = ["{owner}/{repo}"]
input.owner = { type = "string" }
input.repo = { type = "string" }
input.path = { type = "string", optional = true }
input.count = { type = "integer", optional = true }
input.state = { type = "string", enum = ["open", "closed"], optional = true }`,
  shout: `${WRITES}\ninput.text = { type = "string", optional = true }`,
  fetch: `${READS.replace("api.post.example", "*")}\ninput.url = { type = "string" }`,
  save: `effects = ["write_filesystem"]\n${OPEN}`,
  load: OPEN,
});

export function postOffice() {
  const invoke = vi.fn<ToolAdapter["invoke"]>(async ({ tool, input }, { state }) => {
    const key = typeof input.key === "string" ? input.key : "";
    if (tool === "post.save") await state.set(key, "note");
    return { output: tool === "post.load" ? ((await state.get(key)) ?? null) : "done" };
  });
  return { invoke, bundle: withCode(POST, invoke) };
}

export async function startPostOffice(options: Partial<HostOptions> & { home?: string } = {}) {
  const { invoke, bundle } = postOffice();
  const started = await startHost({ extensions: [bundle], ...options });
  const call = (tool: string, input: object = {}, more: Partial<CallRequest> = {}) =>
    started.host.tools.call({ user: "ann", tool: `post.${tool}`, input, ...more });
  const attempt = async (...given: Parameters<typeof call>) => outcomeOf(await call(...given));
  /** Makes a call that must ask, and resolves to its approval. */
  async function ask(...given: Parameters<typeof call>) {
    const result = await call(...given);
    if (result.ok || !result.approval) throw new Error(`${given[0]} gave ${outcomeOf(result)}.`);
    return result.approval;
  }
  return { ...started, invoke, call, attempt, ask };
}
