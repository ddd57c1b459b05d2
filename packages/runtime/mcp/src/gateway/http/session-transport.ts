import {
  isJSONRPCRequest,
  isSpecType,
  WebStandardStreamableHTTPServerTransport,
  type JSONRPCMessage,
  type RequestId,
  type WebStandardStreamableHTTPServerTransportOptions,
} from "@modelcontextprotocol/server";
import { CUT_SHORT } from "./refusal.js";

/** Ends every request. The SDK's own leaves a client waiting on one that will get no response. */
export class SessionTransport extends WebStandardStreamableHTTPServerTransport {
  readonly #unanswered = new Set<RequestId>();

  constructor(options: WebStandardStreamableHTTPServerTransportOptions) {
    super(options);
    // A server that connects calls this before its own handler.
    this.onmessage = (message) => {
      if (isJSONRPCRequest(message)) this.#unanswered.add(message.id);
      const id = isSpecType.CancelledNotification(message) ? message.params.requestId : undefined;
      if (id !== undefined && this.#unanswered.delete(id)) this.closeSSEStream(id);
    };
  }

  override send(
    message: JSONRPCMessage,
    options?: { relatedRequestId?: RequestId },
  ): Promise<void> {
    if (!("method" in message) && message.id !== undefined) this.#unanswered.delete(message.id);
    return super.send(message, options);
  }

  override async close(): Promise<void> {
    const ids = [...this.#unanswered];
    const error = { code: -32000, message: CUT_SHORT };
    // Sending fails where the client has already left.
    await Promise.allSettled(ids.map((id) => this.send({ jsonrpc: "2.0", id, error })));
    await super.close();
  }
}
