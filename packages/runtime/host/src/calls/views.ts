import type { Store } from "@mortise/store/internal";
import { MortiseError, printable } from "@mortise/surfaces";
import { object, text, withCheckedArguments, type Fields } from "../base/arguments.js";
import type { InFlight } from "../base/in-flight.js";
import { assertUser } from "../base/user.js";
import { isWithin, toolLimits } from "../policy/limits.js";
import { decideForTool } from "../policy/permission.js";
import { getRulebook } from "../policy/rules/rulebook.js";
import { hasMember } from "../registry/installed.js";
import type { Registry } from "../registry/registry.js";
import type { ActiveTool } from "../registry/snapshot.js";
import { servedName } from "../registry/tools/names.js";
import { getView, type View } from "../registry/tools/view.js";
import { callFields, type CallRequest, type CallResult } from "./call.js";
import type { Pipeline } from "./pipeline.js";

const viewCallFields = {
  ...callFields,
  /** The `uri` of the view. Take it from the frame that you made, never from the page's message. */
  view: text,
};

/** A call that a page asks for. `tool` is a tool's id, or its name for models as the page gives it. */
export interface ViewCall extends Fields<typeof viewCallFields> {}

const viewFields = { user: text, tool: text, limits: toolLimits.optional() };

const signatures = {
  get: { request: object(viewFields, Object.keys(callFields)) },
  call: { request: object(viewCallFields) },
};

interface Deps {
  readonly store: Store;
  readonly registry: Registry;
  readonly pipeline: Pipeline;
  readonly inFlight: InFlight;
}

/** The pages that show tools' results. */
export interface Views {
  /** A tool's view, if it has one and this user may call the tool. */
  get(request: Fields<typeof viewFields>): Promise<View | undefined>;
  /** Like `tools.call`, but refuses any tool that the view's contract does not name. */
  call(request: ViewCall): Promise<CallResult>;
}

export function createViews({ store, registry, pipeline, inFlight }: Deps): Views {
  async function find(
    { user, limits }: Pick<CallRequest, "user" | "limits">,
    matches: (active: ActiveTool) => boolean,
  ): Promise<View | undefined> {
    assertUser(user);
    const snapshot = await registry.current();
    const active = [...snapshot.tools.values()].find(matches);
    if (!active || !hasMember(active.extension, user) || !isWithin(active, limits))
      return undefined;
    const { tool } = active;
    const setting = await store.permissions.get(user, tool.id);
    const { decision } = decideForTool(tool, setting, getRulebook(snapshot).forUser(user)(tool));
    return decision === "deny" ? undefined : getView(tool);
  }

  async function call({ view: uri, ...request }: ViewCall): Promise<CallResult> {
    // A closing host's store cannot be read. The pipeline refuses the call with `host_closed`.
    const view = inFlight.closing.aborted
      ? undefined
      : await find(request, ({ tool }) => tool.view !== undefined && tool.view.uri === uri);
    const isMeant = (id: string): boolean => id === request.tool || servedName(id) === request.tool;
    const tool = view?.calls.find(isMeant);
    const admit = (): void => {
      if (tool === undefined) throw new MortiseError("tool_denied", whyRefused(view, request.tool));
    };
    // Resolve the tool's id for a refused call too, because the audit trail is searched by id.
    const meant = tool ?? (view && [...(await registry.current()).tools.keys()].find(isMeant));
    return pipeline({ ...request, tool: meant ?? request.tool }, { view: uri, admit });
  }

  return withCheckedArguments<Views>("host.views", signatures, {
    get: (request) => find(request, ({ tool }) => tool.id === request.tool),
    call: (request) => inFlight.track(call(request)),
  });
}

function whyRefused(view: View | undefined, tool: string): string {
  if (!view) return "This view has changed or is no longer offered. Run its tool again.";
  const named = view.calls.join(", ") || "no tool";
  return `The view of ${view.tool} may not call "${printable(tool)}". Its contract names ${named}.`;
}
