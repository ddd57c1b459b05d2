import { unescape } from "node:querystring";
import { EnvHttpProxyAgent, fetch } from "undici";
import { MAX_ARCHIVE_BYTES, tooLarge } from "@mortise/host/internal";
import { MortiseError } from "@mortise/surfaces";
import { fetchFailed, type FetchOptions } from "./fetching.js";

const SILENCE_MS = 30_000;

export interface Download extends Pick<FetchOptions, "onProgress"> {
  readonly what: string;
  readonly headers?: Readonly<Record<string, string>>;
  /** What to do about a refusal with this status. */
  readonly advice?: (status: number) => string | undefined;
}

/** The owner chose this address, so it may be private. `fetch` drops a login that would change origin. */
export async function download(url: URL, options: Download): Promise<Buffer> {
  const { what, headers, advice, onProgress } = options;
  const dispatcher = new EnvHttpProxyAgent({ headersTimeout: SILENCE_MS, bodyTimeout: SILENCE_MS });
  try {
    const response = await fetch(url, { headers, dispatcher });
    if (!response.ok) {
      const next = advice?.(response.status) ?? "Check the address, or try again later.";
      throw fetchFailed(`${url.host} answered ${response.status} for ${what}. ${next}`);
    }
    const total = Number(response.headers.get("content-length")) || undefined;
    if (total !== undefined && total > MAX_ARCHIVE_BYTES) throw tooLarge();

    const chunks: Uint8Array[] = [];
    let bytes = 0;
    const body: AsyncIterable<Uint8Array> | readonly Uint8Array[] = response.body ?? [];
    for await (const chunk of body) {
      bytes += chunk.length;
      if (bytes > MAX_ARCHIVE_BYTES) throw tooLarge();
      chunks.push(chunk);
      onProgress?.({ what, bytes, total });
    }
    return Buffer.concat(chunks);
  } catch (error) {
    if (MortiseError.is(error)) throw error;
    const message = `${what} could not be fetched from ${url.host} (${reasonOf(error)}). Check the network and HTTPS_PROXY.`;
    throw fetchFailed(message, error);
  } finally {
    await dispatcher.destroy();
  }
}

/** `fetch` says only that it failed, and keeps why in the cause. */
function reasonOf(error: unknown): string {
  const cause = error instanceof Error && error.cause instanceof Error ? error.cause : error;
  return cause instanceof Error ? cause.message || cause.name : String(cause);
}

/** Moves a URL's `user:password@` into a header, since `fetch` refuses it and errors would show it. */
export function splitLogin(given: string): { url: URL; authorization: string | undefined } {
  const url = new URL(given);
  if (!url.username && !url.password) return { url, authorization: undefined };
  const login = unescape(`${url.username}:${url.password}`);
  url.username = url.password = "";
  return { url, authorization: `Basic ${Buffer.from(login).toString("base64")}` };
}
