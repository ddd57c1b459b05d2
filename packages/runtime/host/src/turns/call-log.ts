import { randomUUID } from "node:crypto";
import { isJsonList, isJsonObject, type Json } from "@mortise/surfaces";
import type { Draft } from "./draft.js";
import { cut, KIB } from "../base/text.js";
import type { AgentFile } from "../calls/agent-result.js";
import type { TurnCall } from "./agent.js";

const MAX_STORED_BYTES = 16 * KIB;
const MAX_STORED_CALLS = 256;

const FILE_KEYS: ReadonlySet<string> = new Set(["data", "blob", "image", "file"]);
const ENCODED_FILE = /^(data:[^,]{1,100};base64,)?[A-Za-z0-9+/]{256}/;

const UNFINISHED = { output: "The turn ended before this call did.", failed: true };

/** A turn's tool calls, for its reply and its history. Reporting a call twice has no effect. */
export class CallLog {
  readonly #draft: Draft;
  readonly #calls = new Map<string, TurnCall>();
  readonly #settled = new Set<string>();

  constructor(draft: Draft) {
    this.#draft = draft;
  }

  get all(): TurnCall[] {
    return [...this.#calls.values()];
  }

  /** The calls for the history: no files, large results cut, and new ids, since some models reuse ids. */
  get toStore(): TurnCall[] {
    return this.all.slice(0, MAX_STORED_CALLS).map(({ files: _files, ...call }) => ({
      ...call,
      id: newCallId(),
      output: shortened(withoutEncodedFiles(call.output)),
    }));
  }

  /** Whether a call has begun and has no result yet. */
  isOpen(id: string): boolean {
    return this.#calls.has(id) && !this.#settled.has(id);
  }

  begin(id: string, name: string, given: unknown, extension?: string): void {
    if (this.#calls.has(id)) return;
    const input = toJson(given ?? {});
    this.#calls.set(id, { id, name, input, ...UNFINISHED });
    this.#draft.begin(id, name, input, extension);
  }

  /** The agent may offer a turn's tool under another name, and the history must use the model's. */
  rename(id: string, name: string): void {
    const call = this.#calls.get(id);
    if (call) this.#calls.set(id, { ...call, name });
  }

  settle(
    id: string,
    given: unknown,
    failure: string | undefined,
    files?: readonly AgentFile[],
  ): void {
    const call = this.#calls.get(id);
    if (!call || this.#settled.has(id)) return;
    const output = toJson(given);
    this.#settled.add(id);
    this.#calls.set(id, {
      ...call,
      output,
      failed: failure !== undefined,
      ...(files && { files }),
    });
    this.#draft.settle(id, output, failure);
  }
}

export function newCallId(): string {
  return `call_${randomUUID().replaceAll("-", "")}`;
}

function toJson(value: unknown): Json {
  try {
    return JSON.parse(JSON.stringify(value ?? null)) as Json;
  } catch {
    return "(not JSON)";
  }
}

/** Replaces base64 files in the result of an agent's own tool, because a model cannot read them as text. */
function withoutEncodedFiles(value: Json): Json {
  if (isJsonList(value)) return value.map(withoutEncodedFiles);
  if (!isJsonObject(value)) return value;
  const isPart =
    "mimeType" in value || "mediaType" in value || value.type === "image" || value.type === "file";
  return Object.fromEntries(
    Object.entries(value).map(([key, inner = null]) => {
      const isFile =
        isPart && FILE_KEYS.has(key) && typeof inner === "string" && ENCODED_FILE.test(inner);
      return [
        key,
        isFile ? "[A file, which the history does not keep.]" : withoutEncodedFiles(inner),
      ];
    }),
  );
}

function shortened(output: Json): Json {
  const text = typeof output === "string" ? output : JSON.stringify(output);
  const kept = cut(text, MAX_STORED_BYTES);
  return kept === text ? output : `${kept}… (cut; call again for the rest)`;
}
