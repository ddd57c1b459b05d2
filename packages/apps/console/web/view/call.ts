import { read, type CallResult } from "../data/api.js";
import { wasRefused, type Caller } from "../pages/tools/use-caller.js";
import type { Questions } from "./questions.js";

const MUTED = {
  code: "approval_denied",
  message: "The call has not run: after your no, this view may not ask until you let it.",
};

/** A call that would ask is not made before its turn, so that a view cannot fill the inbox either. */
export async function callFromView(
  request: Parameters<Caller["call"]>[0],
  call: Caller["call"],
  questions: Questions,
): Promise<CallResult> {
  const tools = await read("tools.list", {});
  const tool = tools.find(({ id, name }) => [id, name].includes(request.tool));
  if (tool?.permission === "allow") return call(request);
  return (await questions.put(() => call(request), wasRefused)) ?? { ok: false, error: MUTED };
}
