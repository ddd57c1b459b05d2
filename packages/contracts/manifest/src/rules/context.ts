import type { JsonObject } from "@mortise/surfaces";
import type { Source } from "../dialects/native/manifest.js";
import type { Report } from "../issues/report.js";
import type { Assets } from "../package/assets.js";

/** What the rules of every dialect work with. */
export interface Context {
  readonly report: Report;
  readonly assets: Assets;
  readonly checkSchema: ((schema: JsonObject) => string | undefined) | undefined;
}

/** What the rules of a native or v3 manifest work with. Parts of `source` may be unreadable. */
export interface SourceContext extends Context {
  readonly source: Source;
  readonly isNative: boolean;
}
