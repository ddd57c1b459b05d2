export { aiSdkAgent, type AiSdkStream, type AiSdkTurn } from "./agent.js";
export { aiSdkTools } from "./tools.js";
export type { ToolSetOptions } from "../user-tools.js";
