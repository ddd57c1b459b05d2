// A server bundle that offers the same tools through api.tools.serve and at a route of its own.
import { answerMcp, toolsFor } from "./tools.js";

export function activateServer(api, { extensionId }) {
  process.stdout.write("activating\n");
  const { apiVersion, workspaceRoot, extensionDir } = api;
  const surroundings = {
    facts: { apiVersion, workspaceRoot, extensionDir, extensionId },
    log: (text) => api.log(text),
    askDaemon: ({ via }) =>
      via === "rpc" ? api.daemon.rpc.agents.list({}) : api.daemon[via]("/agents?page=1"),
  };
  api.tools.serve((card) => toolsFor(card, surroundings));
  api.routes.mount((request) => answerMcp(request, surroundings));
}
