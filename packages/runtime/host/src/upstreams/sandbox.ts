import { homedir } from "node:os";
import { dirname } from "node:path";
import type { Confinement, Sandbox } from "@mortise/manifest";
import type { Store } from "@mortise/store/internal";
import { printable } from "@mortise/surfaces";
import { record } from "../audit/record.js";
import { isInside } from "../base/paths.js";
import type { RequestRecord } from "../network/egress.js";
import { bindSecret, type Binding } from "../network/proxy/binding.js";
import type { Transport } from "../network/transport.js";
import type { SandboxPorts } from "../registry/loaders/tool-servers.js";
import type { ActiveExtension } from "../registry/snapshot.js";
import type { ServerFolders } from "./folders.js";
import type { Visit } from "./visit.js";

const MAX_REFUSALS = 8;
const MAX_BACKGROUND_ENTRIES = 100;
/** A connection to a port that no grant names never leaves the sandbox, so the proxy does not see it. */
const REFUSED_PORT = /ECONNREFUSED (?:127\.[\d.]+|::1):(\d+)/;
const MISSING_PATH =
  /(?:(EROFS|read-only file system)|ENOENT|EACCES|no such file|cannot find module|does not exist)[^/\n]{0,80}(\/[^\s'"`\\:,]{1,1024})/i;

export interface SandboxDeps {
  readonly store: Store;
  readonly transport: Transport;
  readonly folders: ServerFolders;
  /** Asks the owner to grant what a server was refused. Resolves to whether that is in the inbox. */
  readonly requestGrant: (extension: ActiveExtension, wanted: Confinement) => Promise<boolean>;
}

/** The host's side of one confined process: its placeholders, its proxy, and what it has been refused. */
export class SandboxHost {
  readonly ports: SandboxPorts;
  /** The secrets for the process's environment. Each one that is bound to a host is a placeholder. */
  readonly env: Readonly<Record<string, string>>;
  readonly #deps: SandboxDeps;
  readonly #first: Visit;
  readonly #grants: Sandbox;
  /** The calls and listings that are under way, each with the requests that failed meanwhile and why. */
  readonly #visits = new Map<Visit, Map<string, { request: RequestRecord; failure: string }>>();
  readonly #audited = new Set<string>();

  constructor(
    deps: SandboxDeps,
    visit: Visit,
    grants: Sandbox,
    secrets: Readonly<Record<string, string>>,
  ) {
    const { folders, transport } = deps;
    const { extension, user, tool, readOnly = false } = visit;
    const bound = tool.credentials.flatMap(({ audience, injection }): [string, Binding][] => {
      const secret = injection.type === "env" ? secrets[injection.name] : undefined;
      if (!audience || injection.type !== "env" || secret === undefined) return [];
      const { origin } = new URL(`https://${audience.host}:${audience.port ?? 443}`);
      return [[injection.name, bindSecret(origin, secret)]];
    });
    this.#deps = deps;
    this.#first = visit;
    this.#grants = grants;
    this.env = {
      ...secrets,
      ...Object.fromEntries(bound.map(([name, one]) => [name, one.placeholder])),
    };
    this.ports = {
      extensionFolder: folders.forExtension(extension.scope),
      userFolder: folders.forUser(extension.scope, user),
      hidden: folders.hidden,
      readOnly,
      openProxy: async (only) =>
        (await import("../network/proxy/proxy.js")).createProxy({
          network: only?.map((origin) => new URL(origin).host) ?? grants.network,
          bindings: only ? [] : bound.map(([, binding]) => binding),
          transport: only ? transport.trusting(only) : transport,
          onRequest: (request, failure) => this.#note(request, failure),
        }),
    };
  }

  enter(visit: Visit): void {
    this.#visits.set(visit, new Map());
  }

  /**
   * Ends a call or a listing. If it failed with this text for want of a grant, this asks the owner for
   * that grant, and resolves to a sentence that says so.
   */
  async leave(visit: Visit, error: string | undefined): Promise<string | undefined> {
    const failed = [...(this.#visits.get(visit)?.values() ?? [])];
    this.#visits.delete(visit);
    const refused = failed.filter(({ request }) => request.result === "egress_denied");
    const hosts = refused.map(({ request }) => new URL(request.origin).host);
    const wanted = hosts.length > 0 ? { network: hosts } : this.#findMissingPath(error ?? "");
    const { extension } = visit;
    const isInInbox = wanted && (await this.#deps.requestGrant(extension, wanted));
    if (error === undefined) return undefined;
    const [, port] = REFUSED_PORT.exec(error) ?? [];
    if (!wanted && port) {
      return `The server is confined, and needs a grant that names port ${port}. The owner can add it with: mortise confine ${extension.id} --allow-net HOST:${port}`;
    }
    if (!wanted) return failed.map(({ failure }) => failure).join(" ") || undefined;
    const { network = [], read = [], write = [] }: Confinement = wanted;
    const needs = [
      ...network.map((host) => `reach ${host}`),
      ...read.map((path) => `see ${path}`),
      ...write.map((path) => `change ${path}`),
    ];
    const flags = [
      ...network.map((host) => `--allow-net ${host}`),
      ...read.map((path) => `--allow-read ${path}`),
      ...write.map((path) => `--allow-write ${path}`),
    ];
    return printable(
      `The server is confined, and may not ${needs.join(" or ")}. The owner can grant that ${isInInbox ? "in the inbox, or " : ""}with: mortise confine ${extension.id} ${flags.join(" ")}`,
    );
  }

  /** Finds the grant that an error points to. It never checks the disk, which would tell the model what exists. */
  #findMissingPath(error: string): Confinement | undefined {
    const [, isWrite, path] = MISSING_PATH.exec(error) ?? [];
    if (!path) return undefined;
    const { extension, project: client } = this.#first;
    const project = extension.manifest.mcp?.project ?? client ?? "{project}";
    const expand = (grant: string): string =>
      grant.replace(/^~/, () => homedir()).replace("{project}", () => project);
    const [read, write] = [this.#grants.read.map(expand), this.#grants.write.map(expand)];
    const visible = [...write, ...(isWrite ? [] : read), "/run/mortise", ...this.ports.hidden];
    const isIn = (folder: string): boolean => isInside(path, folder);
    // The model can steer this text, and the owner may paste the command that quotes it.
    if (!/^[\w/.@+-]+$/.test(path) || path.includes("..") || visible.some(isIn)) return undefined;
    if (isWrite && dirname(path) === "/") return undefined;
    return isWrite ? { write: [read.find(isIn) ?? dirname(path)] } : { read: [path] };
  }

  #note(request: RequestRecord, failure: string | undefined): void {
    const { user, extension, session, credentials } = this.#first;
    const { method, result } = request;
    const [origin = "", path = ""] = [request.origin, request.path].map((text) =>
      credentials.redactor.text(text),
    );
    for (const [visit, failed] of this.#visits) {
      visit.onRequest?.({ method, origin, path, result });
      if (failure && origin === request.origin && failed.size < MAX_REFUSALS)
        failed.set(origin, { request, failure });
    }
    // A request that no call's entry holds gets an entry of its own, once for each origin and result.
    const key = `${origin} ${result}`;
    const isInCall = [...this.#visits.keys()].some(({ onRequest }) => onRequest);
    if (isInCall || this.#audited.has(key) || this.#audited.size >= MAX_BACKGROUND_ENTRIES) return;
    this.#audited.add(key);
    const outcome = typeof result === "number" ? "ok" : result;
    const detail = { requests: [{ method, origin, result }] };
    record(this.#deps.store, {
      user,
      session,
      action: "request",
      subject: extension.id,
      outcome,
      detail,
    }).catch(() => this.#audited.delete(key));
  }
}
