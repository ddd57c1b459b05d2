import type { Store } from "@mortise/store/internal";
import { loadWallet } from "../accounts/wallet.js";
import { flag, object, text, withCheckedArguments, type Fields } from "../base/arguments.js";
import { assertUser } from "../base/user.js";
import { isWithin, toolLimits, type ToolLimits } from "../policy/limits.js";
import { decideForTool } from "../policy/permission.js";
import { permit, permitFields } from "../policy/permit.js";
import { explainOtherProject } from "../policy/project.js";
import { getRulebook } from "../policy/rules/rulebook.js";
import { hasMember } from "../registry/installed.js";
import type { Registry } from "../registry/registry.js";
import type { ActiveTool } from "../registry/snapshot.js";
import { createAvailabilityCheck } from "./availability.js";
import { callFields, type CallRequest, type CallResult } from "./call.js";
import { describeTool, type ToolInfo } from "./info.js";
import type { Pipeline } from "./pipeline.js";
import type { UpstreamTools } from "./seams.js";

const listFields = {
  /** Also gives the tools that are denied, which a model must not see. */
  denied: flag.optional(),
  /** Also gives the tools that cannot work until the operator sets something up, each with the reason. */
  unavailable: flag.optional(),
  /** Leaves out the tools outside these limits, such as a token's. */
  limits: toolLimits.optional(),
  /** The folder that the client works in. The tools of any other project are unavailable. */
  project: callFields.project,
};

/** Filters for listing a user's tools. */
export interface ToolListOptions extends Fields<typeof listFields> {}

/** The tools of all installed extensions. */
export interface Tools {
  /** The tools that this user's model may call, and on request those that it may not. */
  list(user: string, options?: ToolListOptions): Promise<ToolInfo[]>;
  /**
   * Finds the tool with this `name` for models, without building the whole list. With `denied`, it
   * also finds a server's tool for a user with no account yet, so that calling it can ask for one.
   */
  find(user: string, name: string, options?: ToolListOptions): Promise<ToolInfo | undefined>;
  /** Calls a tool as the model. A refusal or a failure is a result, not an exception. */
  call(request: CallRequest): Promise<CallResult>;
  /**
   * Stores one user's own setting for a tool, and answers the waiting calls that it decides. To bind
   * every user, set a rule.
   */
  permit(setting: Fields<typeof permitFields>): Promise<void>;
  /**
   * Says that a session is open, so that its local MCP servers keep their state however long it is
   * idle. Call the function that this resolves to when the session ends, which stops them.
   */
  keepSession(user: string, session: string): Promise<() => void>;
}

const listOptions = object(listFields).optional();

const signatures = {
  list: { user: text, options: listOptions },
  find: { user: text, name: text, options: listOptions },
  keepSession: { user: text, session: text },
  call: { request: object(callFields) },
  permit: { setting: object(permitFields, Object.keys(callFields)) },
};

interface Deps {
  readonly store: Store;
  readonly registry: Registry;
  readonly upstreams: UpstreamTools;
  readonly pipeline: Pipeline;
  readonly wake: () => void;
}

export function createTools({ store, registry, upstreams, pipeline, wake }: Deps): Tools {
  return withCheckedArguments<Tools>("host.tools", signatures, {
    async list(user, options = {}) {
      assertUser(user);
      const snapshot = await registry.current();
      const tools = await upstreams.list(snapshot, user);
      const settings = await store.permissions.of(user);
      const whyUnavailable = await createAvailabilityCheck(snapshot, () => loadWallet(store, user));
      const listRules = getRulebook(snapshot).forUser(user);
      return tools
        .filter((active) => isOffered(active, user, options.limits))
        .map((active) => {
          const { tool } = active;
          const permission = decideForTool(tool, settings.get(tool.id), listRules(tool));
          const reason = explainOtherProject(active, options.project) ?? whyUnavailable(active);
          return describeTool(active, permission, reason);
        })
        .filter((info) => isWanted(info, options));
    },

    async find(user, name, options = {}) {
      assertUser(user);
      const snapshot = await registry.current();
      const isForCall = options.denied ?? false;
      const active = await upstreams.findByName(snapshot, { user, name, isForCall });
      if (!active || !isOffered(active, user, options.limits)) return undefined;
      const setting = await store.permissions.get(user, active.tool.id);
      const whyUnavailable = await createAvailabilityCheck(snapshot, () => loadWallet(store, user));
      const rules = getRulebook(snapshot).forUser(user)(active.tool);
      const permission = decideForTool(active.tool, setting, rules);
      const reason = explainOtherProject(active, options.project) ?? whyUnavailable(active);
      const info = describeTool(active, permission, reason);
      return isWanted(info, options) ? info : undefined;
    },

    keepSession: async (user, session) => upstreams.hold(user, session),
    call: (request) => pipeline(request),
    permit: (setting) => permit(registry, setting).then(wake),
  });
}

function isOffered(active: ActiveTool, user: string, limits: ToolLimits | undefined): boolean {
  const { tool, extension } = active;
  return hasMember(extension, user) && tool.visibility === "model" && isWithin(active, limits);
}

function isWanted(
  info: ToolInfo,
  { denied = false, unavailable = false }: ToolListOptions,
): boolean {
  return (denied || info.permission !== "deny") && (unavailable || info.unavailable === undefined);
}
