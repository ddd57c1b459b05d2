export { openAiAgent, type OpenAiAgentRun, type OpenAiAgentTurn } from "./agent.js";
export { openAiAgentTools } from "./tools.js";
export type { ToolSetOptions } from "../user-tools.js";
