import type { SessionKey, Store } from "@mortise/store/internal";

/** How long the host remembers that a session is exposed, after the session's last use. */
export const SESSION_RETENTION_DAYS = 400;

const REFRESH_MS = 3_600_000;
const MAX_REMEMBERED = 10_000;

/** What one model context has read, as one call or one turn sees it. */
export interface Session {
  /** Records outside content. Await it before the model can see that content. */
  expose(by: string): Promise<void>;
  /** Names each source of outside content that the session has read, such as a tool. */
  listExposures(): Promise<string[]>;
}

/** Opens a user's session. Without an id, it remembers only what happens during one call. */
export type OpenSession = (user: string, id: string | undefined) => Session;

export function createSessions(store: Store): OpenSession {
  // An exposure is never undone, so a process need not store one again that it has just stored.
  const storedAt = new Map<string, number>();

  async function save(key: SessionKey, by: string): Promise<void> {
    const [name, now] = [JSON.stringify([key.user, key.session, by]), Date.now()];
    if (now - (storedAt.get(name) ?? -Infinity) < REFRESH_MS) return;
    await store.grouped(({ guard }) => guard.expose(key, by, now));
    if (storedAt.size >= MAX_REMEMBERED) storedAt.clear();
    storedAt.set(name, now);
  }

  return (user, session) => {
    if (session === undefined) {
      const read = new Set<string>();
      return { expose: async (by) => void read.add(by), listExposures: async () => [...read] };
    }
    const key = { user, session };
    return {
      expose: (by) => save(key, by),
      async listExposures() {
        const exposures = await store.guard.listExposures(key);
        const [newest] = exposures;
        // Keep a session that is still in use from being forgotten.
        if (newest && Date.now() - newest.at > REFRESH_MS) await save(key, newest.by);
        return exposures.map(({ by }) => by);
      },
    };
  };
}
