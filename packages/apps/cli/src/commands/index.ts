import type { Command } from "commander";
import type { Session } from "../session.js";
import { check } from "./check.js";
import { diff } from "./diff.js";

export const COMMANDS: Record<string, readonly ((program: Command, session: Session) => void)[]> = {
  Author: [check, diff],
};
