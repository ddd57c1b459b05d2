import type { Context } from "../context.js";
import type { Route } from "./router.js";

/** Healthy means that the store answers. */
export function healthRoute({ store }: Context): Route {
  return {
    method: "GET",
    path: /\/healthz$/,
    handle: () =>
      store.extensions.generation().then(
        () => Response.json({ ok: true }),
        () => Response.json({ ok: false }, { status: 503 }),
      ),
  };
}
