import { setTimeout as sleep } from "node:timers/promises";

/**
 * Ways to break the host, for seeing the crash test fail: `CRASH_FAULT=early-ack npm run crash-test`.
 * Each gives the handler to serve.
 */
export const FAULTS = {
  /** Acknowledges a message before it is stored, which loses some and reorders others. */
  "early-ack": (host) => async (request) => {
    const { url, method, headers } = request;
    const copy = new Request(url, { method, headers, body: await request.text() });
    void sleep(Math.random() * 30).then(() => host.fetch(copy));
    return Response.json({ status: "acknowledged" });
  },

  /** Sends again what may have arrived, which answers some twice. */
  "blind-resend": (host) => {
    void (async () => {
      for (;;) {
        for (const { id } of await host.outbox.list()) await host.outbox.resend(id);
        await sleep(100);
      }
    })();
    return host.fetch;
  },
};
