import type { Logger } from "@mortise/host";
import { printable } from "@mortise/surfaces";

/** Logs errors that have no request left to answer. Their text may quote a client. */
export function logAs(
  logger: Logger | undefined,
  level: keyof Logger,
  message: string,
): (error: unknown) => void {
  return (error) => logger?.[level]({ cause: printable(String(error)).slice(0, 500) }, message);
}
