import { quote } from "./wording.js";

/** The keys and list indexes that lead from the top of a manifest to a value. */
export type KeyPath = readonly (string | number)[];

const BARE_KEY = /^[\w-]{1,128}$/;

/** A path as its author would write it, such as `tools[0].http.url`. */
export function formatPath(path: KeyPath): string {
  return path
    .map((key, index) => {
      if (typeof key === "number") return `[${key}]`;
      return (index === 0 ? "" : ".") + (BARE_KEY.test(key) ? key : quote(key));
    })
    .join("");
}
