/** Writes one line to the host's log, with the host's secrets taken out. */
export type Log = (level: "debug" | "info" | "warn" | "error", message: string) => void;
