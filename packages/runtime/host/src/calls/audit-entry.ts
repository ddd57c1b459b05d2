import type { Store } from "@mortise/store/internal";
import { printable, type Json, type JsonObject } from "@mortise/surfaces";
import { errorMessage } from "@mortise/surfaces/internal/errors";
import { truncate } from "@mortise/surfaces/internal/text";
import {
  listHiddenTexts,
  toAuditValue,
  type AuditContents,
  type AuditSettings,
} from "../audit/contents.js";
import { toStoredEntry, type AuditEvent } from "../audit/record.js";
import { REFUSALS, WAITS } from "../audit/refusals.js";
import type { Logger } from "../base/logger.js";
import type { RequestRecord } from "../network/egress.js";
import type { Redactor } from "../network/secrets/redactor.js";
import type { Route } from "../policy/guard/route.js";
import type { Permission } from "../policy/permission.js";
import type { CallResult } from "./call.js";
import { copyInput } from "./validate.js";

const MAX_REQUESTS = 20;
const MAX_NAME_LENGTH = 128;
const MAX_PATH_LENGTH = 512;

interface Deps {
  readonly store: Store;
  readonly logger: Logger;
  /** Its redactor is replaced as the call learns of more secrets. */
  readonly secrets: { readonly redactor: Redactor };
}

/** Collects what is known about one call, and stores it as one audit entry. */
export class CallAudit {
  readonly #deps: Deps;
  readonly #caller: Pick<AuditEvent, "user" | "client" | "session">;
  readonly #startedAt = performance.now();
  readonly #requests: RequestRecord[] = [];
  #settings: AuditSettings = { inputs: false, results: false };
  #subject = "";
  #facts: JsonObject = {};
  #readInput: () => Json | undefined = () => undefined;
  #destinations: readonly string[] = [];
  #hidden: readonly string[] = [];
  #permission: Permission | undefined;
  /** The entry that `start` stored. Its input is kept, because the tool's code may change the original. */
  #stored: { readonly id: number; readonly at: number; readonly input?: Json } | undefined;

  constructor(deps: Deps, caller: { user: string; client: string; session: string | undefined }) {
    this.#deps = deps;
    this.#caller = { ...caller, client: truncate(printable(caller.client), MAX_NAME_LENGTH) };
  }

  /** Call it once the redactor knows the user's secrets. The input is as it was given, valid or not. */
  about(tool: string, input: unknown, settings: AuditSettings): void {
    this.#subject = truncate(printable(this.#deps.secrets.redactor.text(tool)), MAX_NAME_LENGTH);
    this.#readInput = (): Json | undefined => copyInput(input);
    this.#settings = settings;
  }

  accepted(input: JsonObject, { destinations }: Route): void {
    this.#readInput = (): Json => input;
    this.#destinations = destinations.map(({ text }) => text);
    // A password can look like an address or a host.
    const hidden = destinations.length > 0 ? listHiddenTexts(input).join("\n") : "";
    this.#hidden = this.#destinations.filter((text) => hidden.includes(text.toLowerCase()));
  }

  decided(permission: Permission): void {
    this.#permission = permission;
  }

  note(facts: JsonObject): void {
    this.#facts = { ...this.#facts, ...facts };
  }

  request(request: RequestRecord): void {
    if (this.#requests.length < MAX_REQUESTS) this.#requests.push(request);
    else this.note({ more_requests: Number(this.#facts.more_requests ?? 0) + 1 });
  }

  /** Stores the entry before the tool runs, so that a crash or a full disk cannot hide the call. */
  async start(): Promise<void> {
    const entry = toStoredEntry(this.#toEvent(), Date.now());
    const id = await this.#deps.store.grouped(({ audit }) => audit.append(entry));
    this.#stored = { id, at: entry.at, input: entry.contents?.input };
  }

  async end(result: CallResult): Promise<void> {
    const { store, logger } = this.#deps;
    const stored = this.#stored;
    const entry = toStoredEntry(this.#toEvent(result), stored?.at ?? Date.now());
    if (!stored) {
      await store.grouped(({ audit }) => audit.append(entry));
      return;
    }
    // The call has run and its entry exists, so a store error here must not hide the result.
    await store
      .grouped(({ audit }) => audit.settle(stored.id, entry))
      .catch((error) => {
        logger.error({ tool: this.#subject, outcome: entry.outcome }, errorMessage(error));
      });
  }

  #toEvent(result?: CallResult): AuditEvent {
    const requests = this.#requests.map(({ path: _sealed, ...request }) => request);
    return {
      ...this.#caller,
      action: "call",
      subject: this.#subject,
      outcome: result ? getOutcome(result) : "started",
      rule: this.#permission?.rule,
      detail: {
        ...this.#facts,
        decided_by: this.#permission?.by,
        ms: Math.round(performance.now() - this.#startedAt),
        requests: requests.length > 0 ? requests : undefined,
        result_bytes: result?.ok ? Buffer.byteLength(JSON.stringify(result.output)) : undefined,
      },
      contents: this.#toContents(result),
    };
  }

  #toContents(result: CallResult | undefined): AuditContents | undefined {
    const { inputs, results } = this.#settings;
    const { redactor } = this.#deps.secrets;
    // The message of a call that waits is left out, because it may hold a private link.
    const error = result?.ok === false && !WAITS.includes(result.error.code) && result.error;
    const refusal = error && REFUSALS.includes(error.code) ? error.message : undefined;
    const output = result?.ok ? result.output : error ? error.message : undefined;
    const recorded = results && output !== undefined ? toAuditValue(output) : undefined;
    // A reason can quote the input. Without it, the entry still names the rule or what else decided.
    if (!inputs) return recorded === undefined ? undefined : { result: recorded };

    const reason = refusal ?? this.#permission?.reason;
    const input = this.#stored ? undefined : this.#readInput();
    const clean = (text: string): string =>
      this.#hidden.reduce((rest, one) => rest.replaceAll(one, "[hidden]"), redactor.text(text));
    const destinations = this.#destinations.map(clean);
    return {
      reason: reason && clean(reason),
      input: input === undefined ? this.#stored?.input : toAuditValue(redactor.json(input)),
      destinations: destinations.length > 0 ? destinations : undefined,
      paths: this.#requests.map(({ path }) => truncate(path, MAX_PATH_LENGTH)),
      result: recorded,
    };
  }
}

export function getOutcome(result: CallResult): string {
  return result.ok ? "ok" : result.error.code;
}
