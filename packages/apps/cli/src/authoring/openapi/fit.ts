import { checkFiles } from "@mortise/host/internal";
import { MortiseError, printable } from "@mortise/surfaces";
import type { Skipped } from "./operations.js";
import type { Tool } from "./tool.js";
import { writePackage, type Heading, type Written } from "./write.js";

// A manifest may have 256 KiB. The rest is left for its author.
const ROOM_BYTES = 250 * 1024;
const NO_ROOM = "the manifest is full. Choose fewer with --tag or --operation";

export interface Fitted extends Written {
  readonly skipped: readonly Skipped[];
}

/**
 * Writes as many of the tools as make one package that passes `check`, which knows rules that are not
 * worth a second copy here. Dropping a tool changes the defaults and makes room, so the rest is
 * written and checked anew.
 */
export function fit(heading: Heading, all: readonly Tool[]): Fitted {
  if (all.length === 0) return { files: new Map(), tools: [], skipped: [] };
  const written = withinRoom(heading, all);
  const faults = faultsIn(written);
  if (faults.size === 0) {
    const rest = all.slice(written.tools.length);
    return { ...written, skipped: rest.map(({ operation }) => ({ operation, reason: NO_ROOM })) };
  }
  const sound = all.filter((_, index) => !faults.has(index));
  const fitted = fit(heading, sound);
  return { ...fitted, skipped: [...faults.values(), ...fitted.skipped] };
}

/** As many of the tools as one manifest holds, from the first. */
function withinRoom(heading: Heading, tools: readonly Tool[]): Written {
  const sizeOf = ({ files }: Written): number =>
    Buffer.byteLength(files.get("manifest.toml") ?? "");
  let written = writePackage(heading, tools, false);
  for (let count = tools.length; sizeOf(written) > ROOM_BYTES && count > 0;) {
    written = writePackage(heading, tools.slice(0, count), true);
    count = Math.floor((count * ROOM_BYTES) / sizeOf(written));
  }
  return written;
}

/** The checker's first complaint about each tool, by its place. */
function faultsIn({ files, tools }: Written): Map<number, Skipped> {
  const errors = checkFiles(files).issues.filter(({ severity }) => severity === "error");
  const faults = new Map<number, Skipped>();
  for (const { path, message } of errors) {
    const index = Number(/^tools\[(\d+)\]/.exec(path)?.[1]);
    const operation = tools[index]?.operation;
    const reason = `it does not pass check: ${message.replace(/\.$/, "")}`;
    if (operation !== undefined && !faults.has(index)) faults.set(index, { operation, reason });
  }
  const [first] = errors;
  if (first === undefined || faults.size > 0) return faults;
  const advice = /^auth|\.credentials/.test(first.path) ? " --auth chooses another sign-in." : "";
  const message = `The description gives no valid manifest, at ${first.path || "its top"}: ${first.message}`;
  throw new MortiseError("invalid_openapi", printable(message + advice));
}
