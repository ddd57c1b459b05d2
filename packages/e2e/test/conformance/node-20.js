// Lets the suite start on Node 20. All that it needs of Node 22 is to import `fs.globSync`, which
// only its `tier-check` command calls. This file is the preload, the hook and that `fs` in one.
import { register } from "node:module";
import { isMainThread } from "node:worker_threads";

export * from "node:fs";

export function globSync() {
  throw new Error("This part of the conformance suite needs Node 22.");
}

export function resolve(specifier, context, next) {
  const isSuite = context.parentURL?.includes("/@modelcontextprotocol/conformance/dist/");
  return next(isSuite && specifier === "fs" ? import.meta.url : specifier, context);
}

if (isMainThread) register(import.meta.url);
