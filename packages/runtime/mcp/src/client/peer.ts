import * as z from "zod";
import { toolError, type ReportProgress } from "@mortise/adapters";
import { isJsonObject, type Json, type JsonObject } from "@mortise/surfaces";
import { unlessAborted } from "@mortise/surfaces/internal/abort";
import type { ExactJsonObject } from "@mortise/surfaces/internal/json";
import { ServerError, rpcError } from "./failures.js";

const METHOD_NOT_FOUND = -32601;

const object = z.custom<JsonObject>((value) => isJsonObject(value as Json));
const incoming = z.object({
  id: z.union([z.string(), z.number()]).nullish(),
  method: z.string().optional(),
  params: object.nullish(),
  result: z.unknown().optional(),
  error: rpcError.nullish(),
});
const report = z.object({
  progressToken: z.coerce.string(),
  progress: z.number(),
  total: z.number().optional().catch(undefined),
  message: z.string().optional().catch(undefined),
});

export interface SendOptions {
  readonly headers?: Readonly<Record<string, string>>;
  /** Aborts when the reply is no longer wanted. */
  readonly signal?: AbortSignal;
  /** Call this if the reply can no longer arrive. */
  readonly fail?: (error: unknown) => void;
}

/** Sends messages to a server. Pass its replies to `Peer.receive`. */
export interface Transport {
  /** Whether each request has a stream of its own. */
  readonly hasStreams: boolean;
  send(message: ExactJsonObject, sending: SendOptions): Promise<void>;
}

/**
 * A JSON-RPC client for one server. The SDK's client is not used, because it rejects a whole list
 * for one invalid tool, and validates results against schemas that can stall the host.
 */
export class Peer {
  /** Added to every message's `_meta` in the stateless protocol. */
  envelope: JsonObject | undefined;
  /** Set if the server may ask for roots. It returns their URIs. */
  listRoots: (() => readonly string[]) | undefined;
  onNotification: (method: string) => void = () => {};
  readonly #wire: Transport;
  readonly #name: string;
  readonly #waiting = new Map<string, (outcome: JsonObject | Error) => void>();
  readonly #watching = new Map<string, ReportProgress>();
  #next = 1;
  #end: Error | undefined;

  constructor(name: string, wire: Transport) {
    this.#name = name;
    this.#wire = wire;
  }

  async request(
    method: string,
    params: ExactJsonObject,
    {
      signal,
      headers,
      token,
    }: Pick<SendOptions, "headers"> & { signal: AbortSignal; token?: string },
  ): Promise<JsonObject> {
    signal.throwIfAborted();
    if (this.#end) throw this.#end;
    const id = this.#next++;
    const over = new AbortController();
    const reply = new Promise<JsonObject>((resolve, reject) => {
      this.#waiting.set(String(id), (outcome) =>
        outcome instanceof Error ? reject(outcome) : resolve(outcome),
      );
      const message = { jsonrpc: "2.0", id, method, params: this.#withMeta(params, token) };
      this.#wire.send(message, { headers, signal: over.signal, fail: reject }).catch(reject);
    });
    try {
      return await unlessAborted(signal, reply);
    } catch (error) {
      // In the stateless protocol, closing a request's stream already cancels it.
      const isImplied = this.envelope !== undefined && this.#wire.hasStreams;
      if (signal.aborted && !isImplied && method !== "initialize") {
        this.notify("notifications/cancelled", { requestId: id }).catch(() => {});
      }
      over.abort();
      throw error;
    } finally {
      this.#waiting.delete(String(id));
    }
  }

  notify(method: string, params: JsonObject = {}): Promise<void> {
    return this.#wire.send({ jsonrpc: "2.0", method, params: this.#withMeta(params) }, {});
  }

  /** Runs `work` with a new progress token, and forwards the server's progress for that token. */
  async watch<T>(progress: ReportProgress, work: (token: string) => Promise<T>): Promise<T> {
    const token = `progress-${this.#next++}`;
    this.#watching.set(token, progress);
    return work(token).finally(() => this.#watching.delete(token));
  }

  /** Handles a message from the server. Returns false if it is not a JSON-RPC message. */
  receive(message: unknown): boolean {
    const { data } = incoming.safeParse(message);
    if (!data) return false;
    const { id = null, method, params, result, error } = data;
    if (method === undefined) {
      this.#waiting.get(String(id))?.(this.#outcome(result, error));
      return id !== null;
    }
    if (id !== null) this.#answer(id, method);
    else if (method === "notifications/progress") this.#report(params);
    else this.onNotification(method);
    return true;
  }

  failAll(error: Error): void {
    for (const settle of this.#waiting.values()) settle(error);
  }

  /** Fails all pending and future requests. */
  end(error: Error): void {
    this.#end ??= error;
    this.failAll(error);
  }

  #outcome(result: unknown, error: z.output<typeof incoming>["error"]): JsonObject | Error {
    if (error) return new ServerError(error);
    const unread = `${this.#name} sent a result that is not an object.`;
    return object.safeParse(result).data ?? toolError("invalid_result", unread);
  }

  #answer(id: string | number, method: string): void {
    const error = { code: METHOD_NOT_FOUND, message: "Mortise forwards only tool calls." };
    const roots = method === "roots/list" && this.listRoots?.().map((uri) => ({ uri }));
    const result = method === "ping" ? {} : roots && { roots };
    const reply = { jsonrpc: "2.0", id, ...(result ? { result } : { error }) };
    this.#wire.send(reply, {}).catch(() => {});
  }

  #report(params: unknown): void {
    const { data } = report.safeParse(params);
    if (!data) return;
    const { progressToken, ...progress } = data;
    this.#watching.get(progressToken)?.(progress);
  }

  #withMeta(params: ExactJsonObject, progressToken?: string): ExactJsonObject {
    if (!this.envelope && !progressToken) return params;
    return { ...params, _meta: { ...this.envelope, progressToken } };
  }
}
