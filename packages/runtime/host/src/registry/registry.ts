import { setImmediate as nextTurn } from "node:timers/promises";
import { assertCompatible } from "@mortise/manifest/internal";
import type { Queries, Store, Transaction } from "@mortise/store/internal";
import { printable } from "@mortise/surfaces";
import { errorMessage } from "@mortise/surfaces/internal/errors";
import type { Logger } from "../base/logger.js";
import { Redactor } from "../network/secrets/redactor.js";
import { activate, type Activation } from "./activate.js";
import type { Bundles } from "./bundles.js";
import { resolveConfig, listConfigSecrets } from "./config/resolve.js";
import { readInstalled, type Installed } from "./installed.js";
import { missingLoader } from "./loaders/absence.js";
import type { Loader } from "./loaders/loader.js";
import type { ActiveExtension, Snapshot } from "./snapshot.js";
import { indexTools } from "./tools/publish.js";

const WATCH_INTERVAL_MS = 1_000;

/** A change that is made in a transaction, and is given what is installed at its start. */
type Change<T> = (transaction: Transaction, installed: readonly Installed[]) => Promise<T>;

interface Deps {
  readonly store: Store;
  readonly bundles: Bundles;
  readonly loaders: readonly Loader[];
  readonly logger: Logger;
}

/** Keeps this process's snapshot in step with the store, which other processes change too. */
export class Registry {
  readonly bundles: Bundles;
  readonly loaders: readonly Loader[];
  readonly #store: Store;
  readonly #logger: Logger;
  readonly #listeners = new Set<() => void>();
  readonly #afterChange: ((snapshot: Snapshot) => Promise<void>)[] = [];
  #permissionsSeen = 0;
  #latest: Snapshot | undefined;
  #nextRead: Promise<number> | undefined;
  #building: Promise<void> | undefined;
  #watcher: NodeJS.Timeout | undefined;

  constructor({ store, bundles, loaders, logger }: Deps) {
    this.bundles = bundles;
    this.loaders = loaders;
    this.#store = store;
    this.#logger = logger;
  }

  /** A snapshot that is at least as new as the store was when this was called. */
  async current(): Promise<Snapshot> {
    const generation = await this.#generation();
    while (!this.#latest || this.#latest.generation < generation) {
      this.#building ??= this.#rebuild().finally(() => (this.#building = undefined));
      await this.#building;
    }
    return this.#latest;
  }

  /** A redactor for the strong admin secrets in the latest snapshot. */
  get redactor(): Redactor | undefined {
    return this.#latest?.redactor;
  }

  activate(activation: Activation): Promise<ActiveExtension> {
    return activate(activation, this.bundles, this.loaders);
  }

  /** What is installed according to these queries, which may be newer than any snapshot. */
  readInstalled(queries: Queries): Promise<Installed[]> {
    return readInstalled(queries, this.bundles, this.#latest?.extensions);
  }

  /**
   * Makes one change to what is installed or configured. Changes run one at a time across all
   * processes, a failed one leaves no trace, and the new snapshot is serving when this resolves.
   */
  async change<T>(change: Change<T>): Promise<T> {
    const result = await this.#commit("generation", change);
    const snapshot = await this.current();
    for (const hook of this.#afterChange) await hook(snapshot);
    return result;
  }

  /** Permissions are not part of a snapshot, so this notifies every watcher and rebuilds nothing. */
  async changePermissions(change: Change<void>): Promise<void> {
    await this.#commit("permissions", change);
    await this.current();
  }

  /** `change` waits for this hook each time that this process has made a change. */
  afterChange(hook: (snapshot: Snapshot) => Promise<void>): void {
    this.#afterChange.push(hook);
  }

  /** Calls `listener` whenever a tool list may have changed, in any process. */
  watch(listener: () => void): () => void {
    const own = (): void => listener();
    this.#listeners.add(own);
    this.#watcher ??= setInterval(() => this.lookForChanges(), WATCH_INTERVAL_MS).unref();
    return () => void this.#listeners.delete(own);
  }

  lookForChanges(): void {
    // Ignore errors: while the store is down nothing changes, and tool calls report the outage.
    if (this.#listeners.size > 0) this.current().catch(() => {});
  }

  async close(): Promise<void> {
    clearInterval(this.#watcher);
    this.#listeners.clear();
    await this.#building?.catch(() => {});
  }

  /** Callers in one tick of the event loop share a read, which starts after the last of them asked. */
  #generation(): Promise<number> {
    return (this.#nextRead ??= nextTurn().then(async () => {
      this.#nextRead = undefined;
      const { generation, permissions } = await this.#store.extensions.counters();
      if (permissions > this.#permissionsSeen) {
        this.#permissionsSeen = permissions;
        this.#notify();
      }
      return generation;
    }));
  }

  async #commit<T>(counter: "generation" | "permissions", change: Change<T>): Promise<T> {
    await this.current();
    const result = await this.#store.transaction(async (transaction) => {
      await transaction.extensions.advance(counter);
      return change(transaction, await this.readInstalled(transaction));
    });
    this.#store.announce();
    return result;
  }

  #notify(): void {
    for (const listener of this.#listeners) queueMicrotask(listener);
  }

  async #rebuild(): Promise<void> {
    const [store, bundles] = [this.#store, this.bundles];
    const known = this.#latest?.extensions ?? [];
    // Changes lock the whole store, so this transaction sees either all of a change or none of it.
    const { generation, installed, stored, catalogs, policies } = await store.transactionOn(
      "snapshot",
      async (reading) => ({
        generation: await reading.extensions.generation(),
        installed: await this.readInstalled(reading),
        stored: await reading.adminValues.list(),
        catalogs: await reading.catalogs.list(),
        policies: await reading.policies.get(),
      }),
    );

    const activations = installed.map((extension) => ({
      extension,
      config: resolveConfig(extension, stored, bundles.config),
      catalogs: catalogs.filter((catalog) => catalog.extension === extension.id),
      files: () => store.packages.files(extension.digest),
      previous: known.find(
        (old) => old.digest === extension.digest && old.scope === extension.scope,
      ),
    }));
    const secrets = activations.flatMap(({ config }) => listConfigSecrets(config));
    const redactor = new Redactor(secrets).onlyStrong();
    const conflicts = findConflicts(installed);
    const extensions = await Promise.all(
      activations.map((one) =>
        this.#activateOrSkip(one, conflicts.get(one.extension.id), redactor),
      ),
    );

    this.#latest = { generation, extensions, tools: indexTools(extensions), policies, redactor };
    this.#notify();
  }

  /** One bad extension must not keep the others from loading. */
  async #activateOrSkip(
    activation: Activation,
    conflict: unknown,
    redactor: Redactor,
  ): Promise<ActiveExtension> {
    const { extension, config, previous } = activation;
    const [loaders, logger] = [this.loaders, this.#logger];
    try {
      if (conflict) throw conflict;
      const missing = previous ? undefined : missingLoader(extension.manifest, loaders);
      if (missing) logger.warn({ extension: extension.id }, missing);
      return await this.activate(activation);
    } catch (error) {
      const problem = printable(
        redactor.withOwn(listConfigSecrets(config)).text(errorMessage(error)),
      );
      if (problem !== previous?.problem) {
        logger.warn({ extension: extension.id }, `Skipped: ${problem}`);
      }
      const nothing = {
        loaded: undefined,
        bindings: undefined,
        servers: [],
        catalogs: [],
        withheld: new Map(),
      };
      return { ...extension, config, ...nothing, problem };
    }
  }
}

/** Installs refuse conflicts, but a new release of a bundle can cause one. The earlier extension wins. */
function findConflicts(installed: readonly Installed[]): Map<string, unknown> {
  const conflicts = new Map<string, unknown>();
  const conflictIn = (extensions: readonly Installed[]): unknown => {
    try {
      return assertCompatible(extensions.map(({ manifest }) => manifest));
    } catch (error) {
      return error;
    }
  };
  if (!conflictIn(installed)) return conflicts;

  const accepted: Installed[] = [];
  for (const extension of installed) {
    const conflict = conflictIn([...accepted, extension]);
    if (conflict) conflicts.set(extension.id, conflict);
    else accepted.push(extension);
  }
  return conflicts;
}
