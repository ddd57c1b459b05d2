import { printable } from "@mortise/surfaces";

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

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
