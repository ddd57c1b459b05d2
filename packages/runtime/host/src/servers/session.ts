import { AsyncLocalStorage } from "node:async_hooks";
import type { Egress } from "@mortise/adapters";
import type { ResolvedTool } from "@mortise/manifest";
import type { CallCredentials } from "../auth/credentials.js";
import { createEgress, type RequestRecord } from "../egress/egress.js";
import { ANY_PATH } from "../egress/paths.js";
import { destinationOfUrl, MAX_BODY_BYTES, type EgressRule } from "../egress/rules.js";
import type { Transport } from "../egress/transport.js";
import type { ServerSession, ToolServer } from "../loaders/tool-servers.js";
import { logPort, messageOf, type Logger } from "../logger.js";
import type { ActiveTool } from "../snapshot/snapshot.js";

/** Someone's use of a server: a call, or a listing. */
export interface Visit extends ActiveTool {
  readonly server: ToolServer;
  readonly user: string;
  readonly credentials: CallCredentials;
  readonly onRequest?: (record: RequestRecord) => void;
}

export interface Surroundings {
  readonly transport: Transport;
  readonly logger: Logger;
  readonly onToolsChanged: (session: Session) => void;
}

// A session's requests are made for whichever call is using it, and go in that call's audit entry.
const ongoing = new AsyncLocalStorage<{ session: Session; visit: Visit }>();

/** One user's session with one server, on one account. */
export class Session {
  readonly key: string;
  readonly connection: ServerSession;
  latest: Visit;
  /** When the server's tools were last compared with their pins. Absent if they may have changed. */
  listedAt: number | undefined;
  readonly #surroundings: Surroundings;
  readonly #life = new AbortController();
  #visitors = 0;
  #leftAt = Date.now();

  constructor(key: string, visit: Visit, surroundings: Surroundings) {
    const { server, user } = visit;
    const { url, env } = placeOf(visit);
    this.key = key;
    this.latest = visit;
    this.#surroundings = surroundings;
    this.connection = server.open({
      user,
      url,
      env,
      fetch: (input, init) => this.#egress(url)(input, init),
      log: logPort(
        surroundings.logger,
        { server: server.namespace },
        () => this.latest.credentials.redactor,
      ),
      toolsChanged: () => {
        this.listedAt = undefined;
        if (!this.#life.signal.aborted) surroundings.onToolsChanged(this);
      },
    });
  }

  /** How long nobody has used it. Absent while somebody is. */
  get idleMs(): number | undefined {
    return this.#visitors === 0 ? Date.now() - this.#leftAt : undefined;
  }

  async use<T>(visit: Visit, work: () => Promise<T>): Promise<T> {
    this.latest = visit;
    this.#visitors += 1;
    try {
      return await ongoing.run({ session: this, visit }, work);
    } finally {
      this.#visitors -= 1;
      this.#leftAt = Date.now();
    }
  }

  async close(): Promise<void> {
    await this.connection.close().catch((error: unknown) => {
      this.#surroundings.logger.debug({}, this.latest.credentials.redactor.text(messageOf(error)));
    });
    this.#life.abort();
  }

  #egress(url: string | undefined): Egress {
    const current = ongoing.getStore();
    const { server, tool, credentials, onRequest } =
      current?.session === this ? current.visit : this.latest;
    return createEgress({
      caller: server.namespace,
      rules: url === undefined ? [] : [ruleFor(new URL(url), tool)],
      credentials,
      transport: this.#surroundings.transport,
      signal: this.#life.signal,
      streams: true,
      onRequest,
    });
  }
}

/** Where this visitor's server is, or what it is started with. */
export function placeOf({ server, tool, credentials }: Visit): {
  url: string | undefined;
  env: Record<string, string>;
} {
  const env = tool.credentials.flatMap(({ handle, injection }) => {
    const secret = credentials.secret(handle);
    return injection.type === "env" && secret !== undefined
      ? [[injection.name, secret] as const]
      : [];
  });
  return { url: server.url && credentials.host(server.url), env: Object.fromEntries(env) };
}

function ruleFor(url: URL, { credentials }: ResolvedTool): EgressRule {
  const destination = destinationOfUrl(url);
  const own = credentials.filter(({ audience }) => audience);
  return {
    destination,
    methods: ["GET", "POST", "DELETE"],
    path: ANY_PATH,
    placements: own.map(({ handle, injection }) => ({ handle, injection, audience: destination })),
    requestLimit: MAX_BODY_BYTES,
    responseLimit: MAX_BODY_BYTES,
  };
}
