import type { Log } from "@mortise/adapters";
import { printable } from "@mortise/surfaces";
import type { Redactor } from "./secrets/redactor.js";

const MAX_LINE_LENGTH = 4_096;

/** Takes the host's log, with its secrets already removed. A pino logger fits. */
export type Logger = Readonly<
  Record<"debug" | "info" | "warn" | "error", (fields: object, message: string) => void>
>;

const ignore = (): void => {};

const toStderr = (fields: object, message: string): void => {
  process.stderr.write(`mortise: ${printable(`${message} ${JSON.stringify(fields)}`)}\n`);
};

export const defaultLogger: Logger = {
  debug: ignore,
  info: ignore,
  warn: toStderr,
  error: toStderr,
};

/** The log as an extension writes to it. */
export function logPort(logger: Logger, fields: object, redactor: () => Redactor): Log {
  return (level, message) =>
    logger[level](fields, printable(redactor().text(message)).slice(0, MAX_LINE_LENGTH));
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
