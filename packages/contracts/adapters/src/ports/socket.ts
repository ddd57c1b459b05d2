/** An open WebSocket. The host answers its pings, and closes it when the listener stops. */
export interface Socket {
  /** Frames in the order of arrival. Ends on a clean close, and throws if the connection breaks. */
  readonly messages: AsyncIterable<string | Uint8Array>;
  /** Rejects if the socket is no longer open. */
  send(data: string | Uint8Array): Promise<void>;
  /** Ends `messages`. Closing twice is harmless. */
  close(): void;
}

/**
 * Opens a `wss:` URL whose host is in the manifest's `socket_hosts`. Any other URL rejects with a
 * `MortiseError`.
 */
export type OpenSocket = (url: string | URL) => Promise<Socket>;
