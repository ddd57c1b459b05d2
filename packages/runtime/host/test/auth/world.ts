import { inspect } from "node:util";
import { expect, onTestFinished, vi } from "vitest";
import type { MortiseError } from "@mortise/surfaces";
import type { AccountName, HostOptions } from "../../src/index.js";
import { install, startHost, storedBytes } from "../host.js";
import { startServer } from "../server.js";
import { keyRecipe, manifest, oauthRecipe, probe, type Shape, type Table } from "./manifests.js";
import { CLIENT, MARK, refusal, startVendor } from "./vendor.js";

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;

/** Whom most tests are about. */
export const ADA = { user: "ada", vendor: "acme" };

export function pass(ms: number): void {
  vi.setSystemTime(Date.now() + ms);
  onTestFinished(() => void vi.useRealTimers());
}

/** Opens an address as a browser would, short of following a redirect. */
export async function visit(url: string, form?: Record<string, string>) {
  const post = form && { method: "POST", body: new URLSearchParams(form) };
  const response = await fetch(url, { redirect: "manual", ...post });
  const text = await response.text();
  const code = /class="code">([^<]+)</.exec(text)?.[1];
  return { status: response.status, headers: response.headers, text, code };
}

export interface WorldOptions extends Partial<HostOptions> {
  /** More origins that the vendor answers at. */
  origins?: string[];
}

/**
 * A host on a loopback listener, and its vendor. When the test ends, the log, the audit trail, the
 * database and every failure are searched for secrets.
 */
export async function startWorld({ origins = [], ...options }: WorldOptions = {}) {
  const vendor = await startVendor();
  const site = await startServer(({ method, url, headers, body }) =>
    host.fetch(new Request(url, { method, headers, body: body || null })),
  );
  const publicUrl = `${site.origin}/mortise`;
  const declared = ["https://auth.acme.example", "https://api.acme.example", ...origins];
  const network = {
    ...options.network,
    originMap: Object.fromEntries(declared.map((from) => [from, vendor.origin])),
  };
  const { host, home, log } = await startHost({ publicUrl, ...options, network });

  const failures: string[] = [];
  onTestFinished(async () => {
    const trail = JSON.stringify(await host.audit.list({ limit: 1000 }));
    for (const text of [...log, ...failures, trail]) expect(text).not.toContain(MARK);
    expect(storedBytes(home).includes(MARK)).toBe(false);
  });

  async function call(user = "ada", tool = "notes.me") {
    const result = await host.tools.call({ user, tool });
    if (!result.ok) failures.push(JSON.stringify(result));
    return result;
  }

  /** Makes a link and agrees at the vendor. The browser has yet to come back. */
  async function begin(name: Partial<AccountName> & { local?: boolean } = {}, person?: string) {
    const link = await host.accounts.link({ ...ADA, local: true, ...name });
    return { link, callback: vendor.agree(link.authorizationUrl!, person ?? name.user) };
  }

  return {
    host,
    home,
    log,
    vendor,
    network,
    publicUrl,
    call,
    begin,
    /** Whose account the vendor saw, or else the code of the failure. */
    who: async (user?: string, tool?: string) => {
      const result = await call(user, tool);
      return result.ok ? (result.output as { person: string }).person : result.error.code;
    },
    signIn: async (name: Partial<AccountName> = {}, person?: string) => {
      const { link, callback } = await begin(name, person);
      const page = await visit(callback);
      expect(page.text).not.toContain(MARK);
      return host.accounts.wait(link).catch((error: Error) => {
        failures.push(error.message);
        throw error;
      });
    },
    /** The error that the work must end in. */
    refused: async (work: Promise<unknown>) => {
      const error = await work.then(
        () => expect.unreachable("It was not refused."),
        (reason: MortiseError) => reason,
      );
      failures.push(inspect(error));
      return error;
    },
    accounts: async (user = "ada") => (await host.accounts.list(user)).flatMap((v) => v.accounts),
  };
}

export type World = Awaited<ReturnType<typeof startWorld>>;

/** A world with one extension installed. */
export async function worldWith(source: string, options?: WorldOptions) {
  const world = await startWorld(options);
  await install(world.host, source);
  return world;
}

/** A world whose one extension uses OAuth, with its client configured. */
export async function oauthWorld(changes?: Table, shape?: Shape, options?: WorldOptions) {
  const world = await worldWith(manifest(oauthRecipe(changes), shape), options);
  await world.host.extensions.configure("notes", CLIENT);
  return world;
}

export async function signedInWorld(changes?: Table, shape?: Shape) {
  const world = await oauthWorld(changes, shape);
  await world.signIn();
  return world;
}

/** A world whose one extension uses a probed key. The vendor takes `SECRET-<person>`. */
export async function keyWorld(shape?: Shape, probeChanges?: Table) {
  const world = await worldWith(manifest(keyRecipe({ validation: probe(probeChanges) }), shape));
  world.vendor.routes["/me"] = ({ headers }) => {
    const [, person] = headers.get("authorization")?.split(`Bearer ${MARK}-`) ?? [];
    return person ? Response.json({ person }) : refusal("bad_credentials", 401);
  };
  return world;
}

/** Matches an error, or the failure in a call's result. */
export const failure = (code: string, words = "") => ({
  code,
  message: expect.stringContaining(words),
});
