import * as z from "zod";
import { distrustRounded, type ExactJson } from "@mortise/surfaces/internal/json";
import { name, operation } from "./operation.js";

const permission = z.enum(["trust", "allow", "ask", "deny"]);

export const toolOperations = {
  "tools.list": operation({}, async (_, { host, user }) => {
    const tools = await host.tools.list(user, { denied: true, unavailable: true });
    // The form gets the full schema, including the keywords that model APIs reject.
    return tools.map(({ fullInputSchema, ...tool }) => ({ ...tool, inputSchema: fullInputSchema }));
  }),
  "tools.permit": operation({ tool: name, permission }, (setting, { host, user }) =>
    host.tools.permit({ ...setting, user }),
  ),
  /** With `view`, the call is made for that view, and is limited to the tools in its contract. */
  "tools.call": operation(
    { tool: name, input: z.unknown(), view: name.optional() },
    ({ view, ...call }, { host, user, signal, options: { local } }) => {
      const request = { ...call, user, client: "console", signal, local };
      if (view === undefined) return host.tools.call(request);
      // A view's JavaScript may have rounded a long number. The form sends the digits as typed.
      return host.views.call({ ...request, view, input: distrustRounded(call.input as ExactJson) });
    },
  ),
  "views.get": operation(
    { tool: name },
    async ({ tool }, { host, user }) => (await host.views.get({ user, tool })) ?? null,
  ),

  "approvals.list": operation({}, (_, { host }) => host.approvals.list()),
  "approvals.approve": operation(
    { id: name, always: z.boolean().optional() },
    ({ id, always }, { host, user }) => host.approvals.approve(id, { by: user, always }),
  ),
  "approvals.deny": operation(
    { id: name, reported: z.boolean().optional() },
    ({ id, reported }, { host, user }) => host.approvals.deny(id, { by: user, reported }),
  ),
};
