import type { Json } from "@mortise/surfaces";
import type { Installed } from "../../src/api/extensions.js";
import type { Operations } from "../../src/api/operations.js";
import { keepSecret, secret } from "./session.js";
import { createStore } from "./store.js";

/** A value once it has been through JSON. */
type Wire<T> = T extends Date
  ? string
  : T extends string | number | boolean | null | undefined
    ? T
    : Json extends T[keyof T]
      ? T
      : { readonly [Key in keyof T]: Wire<T[Key]> };

export type Name = keyof Operations;
export type Input<N extends Name> = NonNullable<Operations[N]["input"]>;
export type Output<N extends Name> = Wire<Awaited<ReturnType<Operations[N]["run"]>>>;

export type Extension = Wire<Installed>;
export type Vendor = Extension["vendors"][number];
export type Tool = Output<"tools.list">[number];
export type Approval = Output<"approvals.list">[number];
export type CallApproval = Extract<Approval, { kind: "call" }>;
export type CallResult = Output<"tools.call">;
export type Review = Output<"install.review">["review"];
export type Session = Output<"session.get">;

/** Counts changes, so that all that is shown is read again after each. */
export const revision = createStore(0);

export function read<N extends Name>(name: N, input: Input<N>): Promise<Output<N>> {
  return post(name, input);
}

export function change<N extends Name>(name: N, input: Input<N>): Promise<Output<N>> {
  return read(name, input).finally(() => revision.set(revision.get() + 1));
}

export async function signIn(ticket: string): Promise<void> {
  keepSecret((await post<{ secret: string }>("session.open", { ticket })).secret);
}

async function post<T>(name: string, input: unknown): Promise<T> {
  const sent = secret.get();
  const response = await fetch(`api/${name}`, {
    method: "POST",
    headers: {
      "content-type": "application/json",
      ...(sent && { authorization: `Bearer ${sent}` }),
    },
    body: JSON.stringify(input),
  }).catch(() => {
    throw new Error("Mortise does not answer. If it has stopped, start it with: mortise serve");
  });
  if (response.ok) return (await response.json()) as T;
  if (response.status === 401 && secret.get() === sent) keepSecret(null);
  // A proxy's refusal has neither shape.
  const body = (await response.json().catch(() => ({}))) as {
    error?: { message?: string };
    message?: string;
  };
  throw new Error(body.error?.message ?? body.message ?? `The server answered ${response.status}.`);
}
