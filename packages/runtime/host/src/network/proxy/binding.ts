import { randomBytes } from "node:crypto";
import { Transform } from "node:stream";
import { fitMask } from "../secrets/mask.js";
import { watchFrames } from "./frames.js";

/** Replacing a shorter secret in a reply would damage ordinary data. */
const MIN_HIDDEN_LENGTH = 8;
/** A vendor's mark, such as `ghp_`, which some servers check. It is kept only for a long secret. */
const PREFIX = /^[a-z]{2,4}[_-](?=.{20})/;

/** A secret that a confined server knows only by a placeholder. */
export interface Binding {
  /** The only origin that gets the real secret. */
  readonly origin: string;
  readonly secret: string;
  readonly placeholder: string;
}

/** Text that is sent in place of a placeholder, and what a reply that echoes it gets instead. */
export type Swaps = Map<string, string>;

export function bindSecret(origin: string, secret: string): Binding {
  const placeholder = `${PREFIX.exec(secret)?.[0] ?? ""}mortise${randomBytes(16).toString("hex")}`;
  return { origin, secret, placeholder };
}

const asJson = (text: string): string => JSON.stringify(text).slice(1, -1);

export function listSwaps(bindings: readonly Binding[]): Swaps {
  const hidden = bindings.filter(({ secret }) => secret.length >= MIN_HIDDEN_LENGTH);
  return new Map(
    hidden.flatMap(({ secret, placeholder }) =>
      [secret, encodeURIComponent(secret), asJson(secret)].map(
        (form) => [toLatin1(form), placeholder] as const,
      ),
    ),
  );
}

/** Puts the real secrets into a URL, a form or JSON that is held as bytes in a string. */
export function fillIn(
  text: string,
  bindings: readonly Binding[],
  as: "text" | "url" | "json",
): string {
  const encode = { text: String, url: encodeURIComponent, json: asJson }[as];
  return bindings.reduce(
    (filled, { placeholder, secret }) =>
      filled.replaceAll(placeholder, () => toLatin1(encode(secret))),
    text,
  );
}

/** Like `fillIn`, and also inside Basic authentication, whose real value is added to `swaps`. */
export function fillInHeader(value: string, bindings: readonly Binding[], swaps: Swaps): string {
  const [, given] = /^Basic +([\w+/=]+)$/i.exec(value) ?? [];
  if (given === undefined) return fillIn(value, bindings, "text");
  const login = Buffer.from(given, "base64").toString("latin1");
  const filled = fillIn(login, bindings, "text");
  if (filled === login) return fillIn(value, bindings, "text");
  const real = Buffer.from(filled, "latin1").toString("base64");
  swaps.set(real, given);
  return `Basic ${real}`;
}

export function hideIn(text: string, swaps: Swaps): string {
  return [...swaps].reduce((hidden, [real, shown]) => hidden.replaceAll(real, () => shown), text);
}

/**
 * Hides secrets in a stream. It holds back only an ending that may be the start of one, so events
 * still arrive at once. In a WebSocket a secret becomes a mask, because a frame must keep its length.
 */
export function hideInStream(given: Swaps, { isWebSocket = false } = {}): Transform {
  const swaps: Swaps = isWebSocket
    ? new Map([...given.keys()].map((real) => [real, fitMask(real.length)]))
    : given;
  const endsMessage = isWebSocket ? watchFrames() : (): boolean => false;
  let held = "";
  return new Transform({
    transform(chunk: Buffer, _encoding, done) {
      const text = hideIn(held + chunk.toString("latin1"), swaps);
      const overlaps = [...swaps.keys()].map((real) => measureOverlap(text, real));
      const kept = endsMessage(chunk) ? 0 : Math.max(0, ...overlaps);
      held = text.slice(text.length - kept);
      done(null, Buffer.from(text.slice(0, text.length - kept), "latin1"));
    },
    flush: (done) => done(null, Buffer.from(held, "latin1")),
  });
}

/** The length of the longest ending of `text` with which `secret` starts. */
function measureOverlap(text: string, secret: string): number {
  let length = Math.min(text.length, secret.length - 1);
  while (length > 0 && !secret.startsWith(text.slice(-length))) length--;
  return length;
}

function toLatin1(text: string): string {
  return Buffer.from(text).toString("latin1");
}
