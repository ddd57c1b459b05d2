import type { Host } from "@mortise/host";
import type { Session } from "../session.js";
import type { OnDemandListener } from "./on-demand.js";

/** Runs `work` with a host whose connect pages are served on loopback once it makes a link. */
export async function withPages(
  session: Session,
  port: number,
  work: (host: Host) => Promise<void>,
): Promise<void> {
  const { home, logger } = session;
  let pages: Promise<OnDemandListener> | undefined;
  const open = async (): Promise<OnDemandListener> => {
    const { OnDemandListener } = await import("./on-demand.js");
    return new OnDemandListener({ handler: host.fetch, port, home, logger });
  };
  const host = await session.openHost({ publicUrl: async () => (await (pages ??= open())).url() });
  try {
    await work(host);
  } finally {
    await (await pages)?.close();
  }
}
